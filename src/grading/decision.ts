import { sha256 } from "../files/digest.js";

export const REVIEW_FORMAT = "gatecheck-review/1";

/** A person's decision on one answer; schemas/review.schema.json describes the fields. */
export interface ReviewDecision {
  case_id: string;
  action: "accept" | "reject";
  item?: string;
  reviewer: string;
  note: string;
  decided_at: string;
  case_sha256: string;
  answer_sha256: string;
}

export interface Review {
  format: typeof REVIEW_FORMAT;
  decisions: ReviewDecision[];
}

/** The digest of what the reviewer read: the answer as the evidence records it. */
export function answerDigest(answer: { verdict: string | null; rationale: string; decision?: string }): string {
  return sha256(JSON.stringify([answer.verdict, answer.rationale, answer.decision ?? null]));
}
