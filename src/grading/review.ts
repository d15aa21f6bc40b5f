import { answerDigest, type ReviewDecision } from "../review/decision.js";
import type { RunResult } from "./result.js";

/**
 * Records on an answer those of its case's decisions that were made about this very answer.
 * An acceptance counts only for a missed point under the right verdict.
 */
export function applyReview(result: RunResult, decisions: readonly ReviewDecision[]): void {
  const digest = answerDigest(result);
  for (const decision of decisions) {
    if (decision.answer_sha256 !== digest) continue;
    if (decision.action === "accept") {
      const item = result.evidence.find(({ id }) => id === decision.item);
      if (!item || item.matched || item.accepted || !result.verdict_match || !result.rationale.trim()) continue;
      item.accepted = true;
    }
    result.review = [...(result.review ?? []), decision];
  }
}
