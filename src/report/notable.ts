import type { CaseResult } from "../grading/result.js";

/** Passed, but with a flag or a reviewer's help. */
export function needsALook(result: CaseResult): boolean {
  return result.status === "pass" && (result.flags.length > 0 || result.runs.some((run) => run.review));
}

export function isNotable(result: CaseResult): boolean {
  return result.status !== "pass" || needsALook(result);
}

/** In the order in which reports list them: failed, then missing. */
export function notPassed(cases: readonly CaseResult[]): CaseResult[] {
  return ["fail", "missing"].flatMap((status) => cases.filter((result) => result.status === status));
}

/** A filter that lets through the first `most` cases that did not pass, and as many that need a look. */
export function firstNotable(most: number): (result: CaseResult) => boolean {
  const seen = { fail: 0, missing: 0, pass: 0 };
  return (result) => isNotable(result) && seen[result.status]++ < most;
}
