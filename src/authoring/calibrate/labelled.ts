// Answers known to be right and wrong, case by case.
import type { AnswerFile } from "../../answers/answer.js";
import { runsOf } from "../../answers/runs.js";
import { append } from "../../base/collections.js";
import { GatecheckError } from "../../base/errors.js";
import { type CaseContext, gradeAnswer } from "../../grading/answer.js";
import type { RunResult } from "../../grading/result.js";
import type { Rubric } from "../../grading/rubric.js";
import { type Submission, submissionsOf } from "../../grading/submission.js";
import { isUnchecked } from "../../grading/tally.js";
import type { PlacedCase } from "../../suite/case.js";
import type { Suite } from "../../suite/open.js";

export interface Graded extends RunResult {
  submission: Submission;
}

export interface Labelled<Answer = Graded> {
  good: Answer[];
  bad: Answer[];
}

export interface Sample extends Labelled<Submission> {
  placed: PlacedCase;
}

/** Unchecked answers neither failed nor were caught. A rate is of the others, from 0 to 1, or null with none. */
export interface Score {
  good: { total: number; unchecked: number; failed: number; failed_rate: number | null };
  bad: { total: number; unchecked: number; passed: number; passed_rate: number | null };
}

export const passes = ({ reasons }: RunResult): boolean => reasons.length === 0;

/** Even with another fault: to count only the failures of answers that cannot pass would skew the rates. */
const wasNotChecked = ({ reasons }: RunResult): boolean => isUnchecked({ status: "fail", reasons });

export const fails = (answer: RunResult): boolean => !passes(answer) && !wasNotChecked(answer);

/** Any number of answers to a case may be given, in one file or several: each is measured by itself. */
function byCase(files: readonly AnswerFile[], rubric: Rubric): Map<string, Submission[]> {
  const all = new Map<string, Submission[]>();
  for (const run of runsOf(files)) {
    for (const [id, submissions] of submissionsOf(run, rubric)) for (const each of submissions) append(all, id, each);
  }
  return all;
}

/** Every case of the suite, with its answers. */
export function samplesOf(suite: Suite, files: Labelled<AnswerFile>, rubric: Rubric): Sample[] {
  const [good, bad] = [byCase(files.good, rubric), byCase(files.bad, rubric)];
  const samples = Array.from(suite.cases(), (placed) => ({
    placed,
    good: good.get(placed.case_id) ?? [],
    bad: bad.get(placed.case_id) ?? [],
  }));
  const known = new Set(samples.map(({ placed }) => placed.case_id));
  const stranger = [...good.keys(), ...bad.keys()].find((id) => !known.has(id));
  if (stranger !== undefined) {
    const problem = `There is an answer to "${stranger}", which the suite ${suite.name} lacks. Is it the right suite?`;
    throw new GatecheckError("bad-answers", problem);
  }
  if (good.size + bad.size > 0) return samples;
  throw new GatecheckError("bad-answers", "The files hold no answers, so nothing was measured.");
}

export function graded({ good, bad }: Sample, context: CaseContext): Labelled {
  const grade = (submission: Submission): Graded => ({ ...gradeAnswer(submission, 1, context), submission });
  return { good: good.map(grade), bad: bad.map(grade) };
}

type Count = Record<"total" | "unchecked" | "passed", number>;
export type Counts = Record<keyof Labelled, Count>;

const countOf = (answers: readonly RunResult[]): Count => ({
  total: answers.length,
  unchecked: answers.filter(wasNotChecked).length,
  passed: answers.filter(passes).length,
});

export const countsOf = ({ good, bad }: Labelled<RunResult>): Counts => ({ good: countOf(good), bad: countOf(bad) });

/** From the counts of each case. */
export function scoreOf(counts: readonly Counts[]): Score {
  const totalOf = (label: keyof Labelled): Count => {
    const sum = (field: keyof Count): number => counts.reduce((total, each) => total + each[label][field], 0);
    return { total: sum("total"), unchecked: sum("unchecked"), passed: sum("passed") };
  };
  const rate = (part: number, { total, unchecked }: Count): number | null =>
    total === unchecked ? null : part / (total - unchecked);
  const [good, bad] = [totalOf("good"), totalOf("bad")];
  const failed = good.total - good.unchecked - good.passed;
  return {
    good: { total: good.total, unchecked: good.unchecked, failed, failed_rate: rate(failed, good) },
    bad: { ...bad, passed_rate: rate(bad.passed, bad) },
  };
}
