import { answerDigest, type ReviewDecision } from "./decision.js";
import type { ItemResult, RunResult } from "./result.js";

/** An acceptance counts only for a missed point, under the right verdict, in an answer that says something. */
export function isAcceptable(result: RunResult, item: ItemResult): boolean {
  return !item.matched && !item.accepted && result.verdict_match && result.rationale.trim() !== "";
}

/** Records on an answer those of its case's decisions that were made about this very answer. */
export function applyReview(result: RunResult, decisions: readonly ReviewDecision[]): void {
  const digest = answerDigest(result);
  for (const decision of decisions) {
    if (decision.answer_sha256 !== digest) continue;
    if (decision.action === "accept") {
      const item = result.evidence.find(({ id }) => id === decision.item);
      if (!item || !isAcceptable(result, item)) continue;
      item.accepted = true;
    }
    result.review = [...(result.review ?? []), decision];
  }
}
