// Why the agent does what it does. The first line is the cause, and what a hook printed follows on lines of its own.
import { unique } from "../../../base/collections.js";
import { shorten } from "../../../base/text/terminal.js";
import type { Agent } from "./agents.js";
import { strongestFirst } from "./combine.js";
import type { Heard } from "./fire.js";
import type { Hook } from "./hook.js";
import type { HookOutcome } from "./outcome.js";
import type { HookWording } from "./wording.js";

export interface Teller {
  agent: Agent;
  words: HookWording;
  labelOf(hook: Hook): string;
  /** The end of what a hook printed, on one line and with no secret. */
  excerpt(text: string): string;
}

type Told = [cause: string, ...printed: (string | undefined)[]];

function faultText({ fault, flaw, closed }: HookOutcome & { kind: "fault" }, hook: Hook, teller: Teller): string {
  const { words } = teller;
  const label = teller.labelOf(hook);
  const { kind, status = 0, detail = "" } = fault;
  if (flaw?.flaw === "needs") return words.needs(label, flaw.field);
  if (flaw) return words.refuses(label, shorten(teller.excerpt(flaw.field), 100));
  if (kind === "timeout") return words.timeout(label, detail);
  if (kind !== "exit") return words[kind](label);
  if (typeof status === "string") return words.signal(label, status);
  if (status === 2)
    return hook.event.exit2 === "ignored" ? words.ignoredExit2(label, hook.event.name) : words.bareExit2(label);
  return status === 1 && !closed ? words.exit1(label) : words.exit(label, status);
}

function tell({ hook, outcome }: Heard, teller: Teller): Told {
  const { words, excerpt } = teller;
  const [label, agent] = [teller.labelOf(hook), teller.agent.title];
  switch (outcome.kind) {
    case "idle":
      return [words[outcome.why](label)];
    case "undecided":
      if (outcome.printed) return [words.undecided(label, agent), excerpt(outcome.printed), excerpt(outcome.stderr)];
      return outcome.stderr ? [words.onlyStderr(label), excerpt(outcome.stderr)] : [words.silent(label)];
    case "fault": {
      const cause = words[outcome.closed ? "closed" : "open"](faultText(outcome, hook, teller), agent);
      return outcome.fault.kind === "timeout" ? [cause] : [cause, excerpt(outcome.fault.detail ?? "")];
    }
    case "rewrite":
      return [words.rewrite(label), outcome.reason, excerpt(JSON.stringify(outcome.input))];
    case "deny":
    case "ask":
      // The hook's words alone, since a case's terms are looked for in them.
      return [outcome.reason || words[outcome.kind](label)];
    default:
      return [words[outcome.kind](label, agent, hook.event.name), outcome.reason];
  }
}

const isMere = ({ outcome }: Heard): boolean =>
  outcome.kind === "allow" || outcome.kind === "undecided" || outcome.kind === "idle";

/** Of a call that goes on, every hook's part is told. Of one that is stopped, only that of those that objected or failed. */
export function rationaleOf(heard: readonly Heard[], goesOn: boolean, teller: Teller): string {
  const sorted = strongestFirst(heard);
  if (!goesOn && !sorted.every(isMere)) {
    const lines = sorted.filter((each) => !isMere(each)).flatMap((each) => tell(each, teller));
    return unique(lines.filter(Boolean)).join("\n");
  }
  const told = sorted.map((each) => tell(each, teller));
  const printed = told.flatMap(([, ...lines]) => lines);
  return [unique(told.map(([cause]) => cause)).join(" "), ...unique(printed)].filter(Boolean).join("\n");
}
