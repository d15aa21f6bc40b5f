// What a run says about itself, apart from its result.
import { unique } from "../base/collections.js";
import { GatecheckError } from "../base/errors.js";
import { quotePath } from "../base/text/shell.js";
import { capped, WORDING } from "../report/wording.js";
import type { Asked } from "./ask.js";
import type { Prepared } from "./prepare.js";
import type { Reuse } from "./resume.js";

const MOST_CAUSES = 5;

export function announcement({ file, earlier, turns, total }: Prepared): string[] {
  if (file === undefined) return [];
  const kept = turns.length < total ? ` (${total - turns.length} already answered)` : "";
  return [
    ...(earlier.torn ? [`The last line of ${file} was cut off, and is dropped.`] : []),
    `Questions to ask: ${turns.length}${kept}. Answers are saved to ${file}`,
  ];
}

const resuming = (file: string, { overwrite }: Reuse): string =>
  `--resume --answers-out ${quotePath(file)}${overwrite ? " and no --overwrite" : ""}`;

/** For when the subject has answered, and the judge has not finished. */
export function howToKeepAnswers({ file }: Prepared, reuse: Reuse): string[] {
  return file === undefined ? [] : [`So as not to ask the subject again, add ${resuming(file, reuse)}.`];
}

function advice({ file, earlier }: Prepared, { answered }: Asked, reuse: Reuse): string {
  if (file === undefined) return "";
  if (answered + earlier.answers.length === 0) return " No answer was saved.";
  return ` To go on, run this again with ${resuming(file, reuse)}.`;
}

const unanswered = ({ turns, total }: Prepared, { answered }: Asked): string =>
  `${turns.length - answered} of ${total} questions`;

export function interruption(prepared: Prepared, asked: Asked, reuse: Reuse): string {
  return `Interrupted, with ${unanswered(prepared, asked)} unanswered.${advice(prepared, asked, reuse)}`;
}

export function causes(byCause: Asked["unanswered"], lacking = "answer to"): string[] {
  const shown = [...byCause]
    .slice(0, MOST_CAUSES)
    .map(([cause, ids]) => `No ${lacking} ${capped(unique(ids).sort(), WORDING.en)}: ${cause}`);
  return byCause.size > MOST_CAUSES ? [...shown, `Other causes, not shown: ${byCause.size - MOST_CAUSES}.`] : shown;
}

export function shortfall(prepared: Prepared, asked: Asked, reuse: Reuse): GatecheckError {
  const problem = asked.stopped
    ? `The run was stopped: ${asked.stopped.replace(/\.$/, "")}`
    : `The subject gave no answer to ${unanswered(prepared, asked)}`;
  return new GatecheckError("subject-failed", `${problem}.${advice(prepared, asked, reuse)}`).detailed(
    causes(asked.unanswered),
  );
}
