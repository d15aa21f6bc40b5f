import type { CaseResult } from "../grading/result.js";

/** Passed, but with a flag or a reviewer's help. */
export function needsALook(result: CaseResult): boolean {
  return result.status === "pass" && (result.flags.length > 0 || result.runs.some((run) => run.review));
}

/** A filter that lets through the first `most` cases that did not pass, and as many that need a look. */
export function firstNotable(most: number): (result: CaseResult) => boolean {
  const seen = { fail: 0, missing: 0, pass: 0 };
  return (result) => (result.status !== "pass" || needsALook(result)) && seen[result.status]++ < most;
}
