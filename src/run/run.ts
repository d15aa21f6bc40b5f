import type { AnswerFile } from "../answers/answer.js";
import { readAnswerFile } from "../answers/read.js";
import { answerId } from "../answers/runs.js";
import { GatecheckError } from "../errors.js";
import type { EvidenceOptions } from "../evidence/evidence.js";
import { sha256 } from "../files/digest.js";
import type { Subject } from "../subjects/subject.js";
import type { PlacedCase } from "../suite/case.js";
import type { Suite } from "../suite/open.js";
import { questionDigests } from "../suite/question.js";
import type { Job, Verified } from "../verify/assemble.js";
import type { CheckOptions } from "../verify/options.js";
import { guardCheck } from "../verify/outputs.js";
import { gradeAndWrite, reviewOf } from "../verify/verify.js";
import { type Asked, askAll, type Interview, type Turn } from "./ask.js";
import { Checkpoint, newAnswersName, sizeOf, Unsaved } from "./checkpoint.js";
import { type Narrowing, type Plan, planRun } from "./plan.js";
import { type Earlier, earlierAnswers, type Heading, type Reuse } from "./resume.js";

export interface RunOptions extends CheckOptions, Narrowing, Reuse {
  answersOut?: string | undefined;
  repeat: number;
  concurrency: number;
}

/** A run that has passed every check that can be made before asking. */
export interface Prepared {
  given: RunOptions;
  subject: Subject;
  /** The answers file. Without one, the answers go to `unsaved`. */
  file: string | undefined;
  unsaved: Unsaved;
  heading: Heading;
  earlier: Earlier;
  /** What is still to ask. */
  turns: Turn[];
  /** Those, and the ones that the file already answers. */
  total: number;
  job: Omit<Job, "answers">;
}

/** Run by run, so that an interrupted repeat has covered as many cases as it could. */
function turnsLeft({ suite, cases }: Plan, { lang, runs_planned }: Heading, { answers }: Earlier): Turn[] {
  const done = new Set(answers.map((answer) => `${answer.run} ${answer.question_sha256} ${answerId(answer)}`));
  const digestOf = questionDigests(suite);
  const questions = cases.map((loaded) => ({ loaded, digest: digestOf(loaded.case, lang) }));
  const turns: Turn[] = [];
  for (let run = 1; run <= runs_planned; run++) {
    for (const { loaded, digest } of questions) {
      if (done.size === 0 || !done.has(`${run} ${digest} ${loaded.case_id}`)) turns.push({ loaded, run, digest });
    }
  }
  return turns;
}

export async function prepareRun(
  suite: Suite,
  subject: Subject,
  options: EvidenceOptions,
  given: RunOptions,
): Promise<Prepared> {
  const file = given.answersOut ?? (subject.instant ? undefined : newAnswersName());
  if (file !== undefined && /\.[ct]sv$/i.test(file)) {
    throw new GatecheckError("usage", "would be read back as a table, but answers are JSON Lines. End it in .jsonl.", {
      file,
    });
  }
  const inputs = [...(subject.inputs ?? []), ...(given.onlyFailed === undefined ? [] : [given.onlyFailed])];
  guardCheck(given, suite, inputs, file === undefined ? [] : [file]);
  const review = await reviewOf(given);
  const plan = await planRun(suite, options.selection, given);
  const { selection, cases } = plan;
  const heading = {
    runs_planned: given.repeat,
    shard: selection?.shard,
    lang: options.lang,
    subject: subject.description,
  };
  const earlier = await earlierAnswers(file, heading, given);
  const chosen = selection && new Set<PlacedCase>(cases);
  const selected = chosen ? (placed: PlacedCase) => chosen.has(placed) : undefined;
  const job = { suite: plan.suite, options: { ...options, selection }, selected, review };
  const turns = turnsLeft(plan, heading, earlier);
  return {
    given,
    subject,
    file,
    unsaved: new Unsaved(),
    heading,
    earlier,
    turns,
    total: cases.length * given.repeat,
    job,
  };
}

export async function askSubject(prepared: Prepared, signal: AbortSignal, onTurn: Interview["onTurn"]): Promise<Asked> {
  const { given, subject, file, unsaved, heading, earlier, turns } = prepared;
  const store = file === undefined ? unsaved : new Checkpoint(file, earlier.keptBytes, earlier.unended);
  const answeredBefore = earlier.answers.length > 0;
  try {
    const { concurrency } = given;
    return await askAll({ subject, turns, heading, store, concurrency, answeredBefore, signal, onTurn });
  } finally {
    store.close();
  }
}

const NO_ANSWERS: AnswerFile = { source: { path: "(no answers)", sha256: sha256("") }, answers: [] };

async function answersOf({ file, unsaved }: Prepared): Promise<AnswerFile> {
  if (file !== undefined) return sizeOf(file) ? readAnswerFile(file) : NO_ANSWERS;
  const bytes = unsaved.bytes();
  return bytes.length > 0 ? readAnswerFile("(not saved)", undefined, bytes) : NO_ANSWERS;
}

/** Grades the lines as they were written, so that `verify` finds the same later. */
export async function gradeRun(prepared: Prepared, keep: Job["keep"]): Promise<Verified> {
  return gradeAndWrite({ ...prepared.job, answers: [await answersOf(prepared)], keep }, prepared.given);
}
