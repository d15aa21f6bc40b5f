// A program that stays up: a question a line in, a line of JSON out.

import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { GatecheckError } from "../../base/errors.js";
import { shorten } from "../../base/text/terminal.js";
import type { Channel, RawReply } from "./channel.js";
import { commandChannel } from "./command.js";
import type { CommandOptions } from "./command-options.js";
import { textSubject } from "./live.js";
import { crash, decodeOutput } from "./processes/process-output.js";
import { Resident } from "./processes/resident.js";
import { replyLineIn } from "./replies/reply-line.js";
import type { Setting, Subject } from "./subject.js";
import { newTrace } from "./trace.js";

/** A program that reads its input to the end, or does not flush, would otherwise just seem slow. */
const PUZZLED_MS = 10_000;
const SHOWN_LINE_LENGTH = 200;

export interface KeptChannel extends Omit<Channel, "send"> {
  send(question: string, signal: AbortSignal, caseId: string): Promise<RawReply>;
  close(): Promise<void>;
  /** A case to which a process gave a second reply, unlike the one that was taken. */
  contradicted(): string | undefined;
}

/** `key` is what a reply holds besides its `case_id`. */
export function keepAliveChannel(
  options: CommandOptions,
  setting: Pick<Setting, "notice" | "patience">,
  key: string,
): KeptChannel {
  const once = commandChannel(options);
  const { secrets } = once;
  /** With what each has said of its cases. */
  const all = new Map<Resident, Map<string, unknown>>();
  const idle: Resident[] = [];
  let puzzled: NodeJS.Timeout | undefined;
  let lastLog = "";
  let contradicted: string | undefined;
  // Its name is the mark, and not its value, so that a run within a run leaves it in place.
  const mark = `GATECHECK_RUN_${randomBytes(8).toString("hex").toUpperCase()}`;
  const killAll = (): void => Resident.killAll(all.keys(), mark);

  function explainSilence(): void {
    const printed = lastLog && ` It last printed: ${shorten(secrets.hide(lastLog), SHOWN_LINE_LENGTH)}`;
    setting.notice(
      `No reply has come yet. With keep_alive, the command must answer each line as it comes, with a line of JSON that has "case_id" and "${key}", and flush it.${printed}`,
    );
  }

  function start(): Resident {
    if (puzzled === undefined) {
      puzzled = setTimeout(explainSilence, Math.min(PUZZLED_MS, setting.patience.timeout * 900));
      process.on("exit", killAll);
    }
    const said = new Map<string, unknown>();
    const onOther = (line: Buffer): void => {
      const again = replyLineIn(line.toString(), key);
      if (again && said.has(again.caseId) && !isDeepStrictEqual(said.get(again.caseId), again.says))
        contradicted ??= again.caseId;
    };
    const resident = new Resident(options, mark, { onOther, onGone: () => all.delete(resident) });
    all.set(resident, said);
    return resident;
  }

  function replyIn(bytes: Buffer, caseId: string, resident: Resident): string | undefined {
    let line = bytes.toString();
    try {
      if (options.encoding !== undefined || line.includes("\uFFFD")) line = decodeOutput(bytes, options.encoding);
    } catch (error) {
      // A log need not be in the reply's encoding.
      if (replyLineIn(line, key)?.caseId === caseId) throw error;
    }
    const reply = replyLineIn(line, key);
    if (reply?.caseId === caseId) {
      all.get(resident)?.set(caseId, reply.says);
      return line.trim();
    }
    lastLog = line.trim() || lastLog;
    return undefined;
  }

  async function send(question: string, signal: AbortSignal, caseId: string): Promise<RawReply> {
    const { id: trace_id, traceparent } = newTrace();
    const used = idle.pop();
    if (used?.ended) return send(question, signal, caseId);
    const resident = used ?? start();
    const line = `${question.slice(0, -1)},"traceparent":"${traceparent}"}\n`;
    const outcome = await resident.ask(line, signal, (bytes) => replyIn(bytes, caseId, resident));
    if (typeof outcome === "string") {
      clearTimeout(puzzled);
      idle.push(resident);
      return { text: outcome, trace_id };
    }
    if (outcome.overflowed) return { text: outcome.stdout.toString(), problem: "too-long", trace_id };
    // It left in good order after an earlier reply, which says nothing about this question.
    if (used && outcome.status === 0) return send(question, signal, caseId);
    throw crash(outcome, secrets, `gave no line of JSON with this "case_id" and a "${key}"`);
  }

  async function close(): Promise<void> {
    // The first start sets it, so there is no process to look for.
    if (puzzled === undefined) return;
    clearTimeout(puzzled);
    await Resident.dismiss([...all.keys()], mark);
    process.off("exit", killAll);
  }

  const description = { ...once.description, keep_alive: true };
  return { ...once, description, send, close, contradicted: () => contradicted };
}

export function keepAliveSubject(options: CommandOptions, setting: Setting): Subject {
  const { close, contradicted, ...channel } = keepAliveChannel(options, setting, "verdict");
  const subject = textSubject(channel, setting);
  // The first of the two is saved by then, and may be a draft, or have been taken for another run's answer.
  function refuseContradiction(): void {
    const caseId = contradicted();
    if (caseId === undefined) return;
    const problem = `The command replied twice to ${caseId}, with different verdicts, so its saved answers cannot be relied on.`;
    const fix =
      "Have it print one reply to each question, and its logs on standard error. Then start again with --overwrite.";
    throw new GatecheckError("subject-failed", `${problem} ${fix}`);
  }
  return {
    ...subject,
    async ask(loaded, signal) {
      refuseContradiction();
      return subject.ask(loaded, signal);
    },
    close: () => close().then(refuseContradiction),
    withdrawn: contradicted,
  };
}
