import type { Command } from "commander";
import { unique } from "../../collections.js";
import { GatecheckError } from "../../errors.js";
import { capped } from "../../report/findings.js";
import { inertLine } from "../../report/inert.js";
import { WORDING } from "../../report/wording.js";
import type { Asked } from "../../run/ask.js";
import { askSubject, gradeRun, type Prepared, prepareRun, type RunOptions } from "../../run/run.js";
import { Tracker } from "../../run/tracker.js";
import { locateSuite } from "../../suite/locate.js";
import { openSuite } from "../../suite/open.js";
import { type CheckOptions, evidenceOptionsOf } from "../../verify/options.js";
import { addCheckFlags, type CheckFlags, casesToPresent, checkOptionsOf, present } from "../check.js";
import type { Outcome } from "../exit-code.js";
import { showProgress } from "../progress.js";
import { addRunFlags } from "../run-flags.js";
import { chosenKind, SUBJECT_KINDS } from "../subjects.js";
import { printAside } from "../terminal.js";

type Flags = CheckFlags & Omit<RunOptions, keyof CheckOptions>;

const MOST_CAUSES = 5;
/** A command has a process group of its own, so it would outlive a closed terminal too. */
const INTERRUPTS = { SIGINT: "SIGINT", SIGTERM: "SIGTERM", SIGHUP: "SIGTERM" } as const;

export function define(command: Command): void {
  command.description("put the questions to a subject, save its answers, then grade them");
  for (const option of SUBJECT_KINDS.flatMap((kind) => kind.options)) command.addOption(option);
  addCheckFlags(addRunFlags(command));
}

export const examples = [
  'run --suite core --command "node examples/subject.js"',
  'run --suite core --command "python agent.py" --repeat 3 --answers-out answers.jsonl --resume',
  "run --suite extended --model qwen3 --base-url http://localhost:11434/v1 --param temperature=0",
  "run --suite travel --policy policies/structured.json --mutate",
];

const say = (text: string): void => printAside(`${inertLine(text)}\n`);

function announce({ file, earlier, turns, total }: Prepared): void {
  if (file === undefined) return;
  if (earlier.torn) say(`The last line of ${file} was cut off, and is dropped.`);
  const kept = turns.length < total ? ` (${total - turns.length} already answered)` : "";
  say(`Questions to ask: ${turns.length}${kept}. Answers are saved to ${file}`);
}

async function ask(prepared: Prepared): Promise<Asked & { interrupted: Outcome | undefined }> {
  const interrupt = new AbortController();
  const onSignal = (name: keyof typeof INTERRUPTS): void => interrupt.abort(INTERRUPTS[name]);
  for (const name of Object.keys(INTERRUPTS)) process.on(name, onSignal);
  const tracker = prepared.subject.instant ? undefined : new Tracker(prepared);
  const endProgress = tracker && showProgress(() => tracker.standing());
  try {
    const asked = await askSubject(prepared, interrupt.signal, (turn, answer) => tracker?.add(turn, answer));
    return { ...asked, interrupted: interrupt.signal.reason };
  } finally {
    endProgress?.();
    for (const name of Object.keys(INTERRUPTS)) process.off(name, onSignal);
  }
}

function sayCauses({ unanswered }: Asked): void {
  for (const [cause, ids] of [...unanswered].slice(0, MOST_CAUSES)) {
    say(`No answer to ${capped(unique(ids).sort(), WORDING.en)}: ${cause}`);
  }
  if (unanswered.size > MOST_CAUSES) say(`Other causes, not shown: ${unanswered.size - MOST_CAUSES}.`);
}

function adviceOn({ file, given }: Prepared, anySaved: boolean): string {
  if (file === undefined) return "";
  if (!anySaved) return " No answer was saved.";
  return ` To go on, run this again with --resume --answers-out "${file}"${given.overwrite ? " and no --overwrite" : ""}.`;
}

export async function run(_args: string[], flags: Flags): Promise<Outcome> {
  const kind = chosenKind(flags);
  if (flags.resume && flags.answersOut === undefined) {
    throw new GatecheckError("usage", "--resume needs the file to go on with. Name it with --answers-out.");
  }
  // --encoding is that of a command's output. The answers file is always UTF-8.
  const given = { ...flags, ...checkOptionsOf(flags), encoding: undefined } as RunOptions;
  const options = evidenceOptionsOf(given);
  const suite = openSuite(locateSuite(flags.suite));
  const subject = await kind.open(flags as never, { suite, lang: options.lang, verdictMap: options.map_verdict });
  const prepared = await prepareRun(suite, subject, options, given);
  announce(prepared);

  const asked = await ask(prepared);
  const left = prepared.turns.length - asked.answered;
  const anySaved = asked.answered + prepared.earlier.answers.length > 0;
  const advice = adviceOn(prepared, anySaved);
  if (asked.interrupted) {
    say(`Interrupted, with ${left} of ${prepared.total} questions unanswered.${advice}`);
    return asked.interrupted;
  }

  const verified = await gradeRun(prepared, casesToPresent());
  // A list of cases that were never asked would only bury the cause.
  if (anySaved || !asked.stopped || flags.json) await present(verified, flags);
  if (left === 0) return subject.afterGrading?.(prepared.job) === "fail" ? "fail" : verified.evidence.result;
  sayCauses(asked);
  const problem = asked.stopped
    ? `The run was stopped: ${asked.stopped.replace(/\.$/, "")}`
    : `The subject gave no answer to ${left} of ${prepared.total} questions`;
  throw new GatecheckError("subject-failed", `${problem}.${advice}`);
}
