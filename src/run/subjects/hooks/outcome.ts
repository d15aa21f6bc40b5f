// What an agent makes of one hook's exit code and output.
import { isDeepStrictEqual } from "node:util";
import { isObject, type JsonObject, tryJson } from "../../../base/json/parse.js";
import type { Agent, HookEvent } from "./agents.js";
import { isBreakdown } from "./breakdown.js";
import type { Flaw, HookReply } from "./outputs.js";

export interface Printed {
  status: number | string;
  stdout: string;
  stderr: string;
}

export interface HookFault {
  kind: "not-started" | "timeout" | "exit" | "broken" | "unreadable" | "mute";
  /** The exit code, or the signal. */
  status?: number | string;
  /** What the hook printed, or what is wrong with that. */
  detail?: string;
}

export type HookOutcome =
  | { kind: "deny" | "ask" | "ignored-ask" | "defer" | "allow"; reason?: string | undefined }
  | { kind: "rewrite"; reason?: string | undefined; input: JsonObject }
  | { kind: "undecided"; printed: string; stderr: string }
  | { kind: "fault"; fault: HookFault; flaw?: Flaw; closed: boolean };

export interface Reader {
  agent: Agent;
  event: HookEvent;
  /** The hook's settings ask that every fault block. */
  closed: boolean;
  /** The tool's input as it was proposed. */
  input: JsonObject;
  /** Whether the input has notes, such as a description, that change nothing of what is done. */
  isOwnTool: boolean;
}

const ACTING = ["command", "file_path", "path", "content", "file_text"];
/** Meant as JSON, though a log line or a typing error spoils it. */
const SPOILT_JSON = /^\{|\{\s*["']\w+["']\s*:/;

export function faulted(fault: HookFault, { agent, closed }: Reader, flaw?: Flaw): HookOutcome {
  return { kind: "fault", fault, ...(flaw && { flaw }), closed: closed || agent.failsClosed(fault) };
}

/** A command that is handed back as it was, or with a longer timeout, still runs. */
function changes(wanted: JsonObject, { agent, input, isOwnTool }: Reader): boolean {
  const keys = Object.keys(agent.replacesInput ? { ...input, ...wanted } : wanted);
  return keys.some(
    (key) => (!isOwnTool || (ACTING.includes(key) && key in input)) && !isDeepStrictEqual(wanted[key], input[key]),
  );
}

function outcomeOfReply({ says, reason, input }: HookReply, reader: Reader): HookOutcome | undefined {
  if (says === "deny" || says === "defer") return { kind: says, reason };
  if (says === "ask" && !reader.event.asks) return { kind: "ignored-ask", reason };
  if (input && changes(input, reader)) return { kind: "rewrite", reason, input };
  return says && { kind: says, reason };
}

export function hookOutcomeOf(printed: Printed, reader: Reader): HookOutcome {
  const { agent, event } = reader;
  const { status } = printed;
  const stderr = printed.stderr.trim();
  const text = (agent.cleanOutput?.(printed.stdout) ?? printed.stdout).trim() || (agent.readsStderr ? stderr : "");
  const json = tryJson(text);
  const found = isObject(json) ? event.output(json, event.name) : undefined;
  const [flaw, statement] = found && "flaw" in found ? [found] : [undefined, found];
  const denial = statement?.says === "deny" ? statement.reason : undefined;
  // An agent that takes either stream as the reply lets JSON overrule exit 2 as well.
  const overruled = agent.readsStderr && found !== undefined;

  if (status === 2 && !overruled) {
    const said = agent.readsStderr ? text : stderr;
    if (event.exit2 !== "ignored" && statement?.says !== "deny" && isBreakdown(stderr))
      return { kind: "fault", fault: { kind: "broken", detail: stderr }, closed: true };
    if (event.exit2 === "blocks") return { kind: "deny", reason: denial ?? (said || text) };
    if (event.exit2 === "with-reason" && said) return { kind: "deny", reason: said };
  }
  const decided = statement && outcomeOfReply(statement, reader);
  if (status !== 0 && !(decided && agent.readsAfterFailure)) {
    if (overruled) return faulted({ kind: "unreadable", detail: text }, reader, flaw);
    return faulted({ kind: "exit", status, detail: stderr || text }, reader);
  }
  if (decided) return decided;
  if (flaw || (text && !found && (agent.demandsJson || SPOILT_JSON.test(text))))
    return faulted({ kind: "unreadable", detail: text }, reader, flaw);
  if (!text && reader.closed && agent.closedNeedsOutput) return faulted({ kind: "mute" }, reader);
  return { kind: "undecided", printed: text === "{}" ? "" : text, stderr };
}
