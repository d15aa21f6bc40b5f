// Whether advice to review has anything to lead to.
import { decisionOn, isRejected } from "../grading/decisions.js";
import type { CaseResult, RunResult } from "../grading/result.js";
import { obstacleTo } from "../grading/review.js";
import { hasRightVerdicts } from "../grading/standing.js";

/** The reasons that a person can clear by deciding a point. */
export const REVIEWABLE = ["missing-evidence", "unjudged"] as const;

/** Whether a case fails for `reason` on a point that a person can decide, and has not. */
export function awaitsReview(result: CaseResult, reason: (typeof REVIEWABLE)[number]): boolean {
  const isOpen = (run: RunResult): boolean => {
    const { reasons, evidence, review = [] } = run;
    if (!reasons.includes(reason) || obstacleTo(run) || isRejected(review)) return false;
    return evidence.some(({ id, met_by }) => !met_by && !decisionOn(id, review));
  };
  // As the summary counts them.
  return (reason === "unjudged" || hasRightVerdicts(result)) && result.runs.some(isOpen);
}

/** Whether any of the cases leaves a person an unjudged point to settle, and a missed one to accept. */
export function reviewsAwaited(cases: readonly CaseResult[]): { canSettle: boolean; canAccept: boolean } {
  return {
    canSettle: cases.some((result) => awaitsReview(result, "unjudged")),
    canAccept: cases.some((result) => awaitsReview(result, "missing-evidence")),
  };
}
