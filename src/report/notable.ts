import { isJudged } from "../grading/opinion.js";
import type { CaseResult } from "../grading/result.js";
import { isKnown } from "../grading/tally.js";
import { awaitsReview, REVIEWABLE } from "./awaiting.js";
import { isFailedCall, worstFirst } from "./calls.js";

/** Failed calls take a line each, so more are kept, from which to choose the worst. */
const MOST_CALLS = 5000;

/** Passed, but with a flag or a reviewer's help. */
export function needsALook(result: CaseResult): boolean {
  return result.status === "pass" && (result.flags.length > 0 || result.runs.some((run) => run.review));
}

export function isNotable(result: CaseResult): boolean {
  return result.status !== "pass" || needsALook(result);
}

/** Passed with nothing to remark, on a judge's opinion. */
export const isJudgedPass = (result: CaseResult): boolean => !isNotable(result) && result.runs.some(isJudged);

/** In the order in which reports list them: failed calls, other failures, then missing. Known failures are listed apart. */
export function notPassed(cases: readonly CaseResult[]): CaseResult[] {
  const others = ["fail", "missing"].flatMap((status) =>
    cases.filter((result) => result.status === status && !isKnown(result) && !isFailedCall(result)),
  );
  return [...worstFirst(cases.filter(isFailedCall)), ...others];
}

/** Every case, with what is new first: not passed, known, in need of a look, and the rest. */
export function inReadingOrder(cases: readonly CaseResult[]): CaseResult[] {
  const rest = cases.filter((result) => !isNotable(result));
  return [...notPassed(cases), ...cases.filter(isKnown), ...cases.filter(needsALook), ...rest];
}

/**
 * A filter that lets through the first `most` cases that did not pass, and as many that are known, need a look or passed
 * on a judge's opinion. The first that awaits a review for each reason gets through too, since advice depends on it.
 */
export function firstNotable(most: number): (result: CaseResult) => boolean {
  const seen = { fail: 0, missing: 0, pass: 0, known: 0, calls: 0, judged: 0 };
  const unseen = new Set(REVIEWABLE);
  return (result) => {
    if (!isNotable(result)) return isJudgedPass(result) && seen.judged++ < most;
    const before = unseen.size;
    for (const reason of unseen) if (awaitsReview(result, reason)) unseen.delete(reason);
    const hasRoom = isFailedCall(result)
      ? seen.calls++ < Math.max(most, MOST_CALLS)
      : seen[isKnown(result) ? "known" : result.status]++ < most;
    return hasRoom || unseen.size < before;
  };
}
