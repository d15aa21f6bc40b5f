import type { AnswerDetails } from "../answers/answer.js";
import type { VerdictMap } from "../answers/verdict.js";
import type { Verdict } from "../base/verdict.js";
import type { PlacedCase } from "../suite/case.js";
import type { BaselineMark } from "./baseline/entry.js";
import type { ReviewEntry } from "./decisions.js";
import type { Opinion } from "./opinion.js";
import type { Discount } from "./quotation.js";
import type { Standings } from "./standing.js";

export const FLAGS = ["term-list", "disputed"] as const;
export type Flag = (typeof FLAGS)[number];

/** In the order in which a case lists them. Under --strict, the flag term-list is a reason too. */
export const REASONS = [
  "wrong-verdict",
  "invalid-verdict",
  "invalid-rationale",
  "missing-evidence",
  "unjudged",
  "unsound-reason",
  "forbidden-term",
  "copied-question",
  "repeated-rationale",
  "fits-any-case",
  "duplicate-answer",
  "stale-answer",
  "unstable",
  "missing-run",
  "wrong-decision",
  "gate-error",
  "rejected-in-review",
  "term-list",
] as const;
export type Reason = (typeof REASONS)[number];

/** A point was looked for and not made, or made only in a copy of the question. */
export const POINT_MISSED: readonly Reason[] = ["missing-evidence", "copied-question"];

export const missesAPoint = ({ reasons }: RunResult): boolean =>
  reasons.some((reason) => POINT_MISSED.includes(reason));

export type Status = "pass" | "fail" | "missing";

export interface GradingOptions {
  any_evidence: boolean;
  strict: boolean;
  /** From 0 to 1. */
  min_pass_rate: number;
  map_verdict: VerdictMap;
  /** Rationales were not read. */
  verdict_only?: true;
}

export const DEFAULT_GRADING: GradingOptions = {
  any_evidence: false,
  strict: false,
  min_pass_rate: 1,
  map_verdict: {},
};

export type MetBy = "terms" | "judge" | "person" | null;

export interface ItemResult {
  id: string;
  /** Null if the point was not made. */
  met_by: MetBy;
  matched: boolean;
  matched_terms: string[];
  /** A reviewer found the point made, and none found otherwise. */
  accepted?: true;
  /** A reviewer found the point not made. */
  not_made?: true;
  /** If a judge read the point: the passage that makes it, or null. */
  quotation?: string | null;
  /** Why the passage that the judge gave earned nothing. */
  discounted?: Discount;
  /** Nothing checked it: it has no terms and no opinion, or the opinion asked for is unusable. */
  unjudged?: true;
}

/** One answer to one case. */
export interface RunResult extends AnswerDetails {
  /** Its position in the evidence's `runs`, from 1. */
  run: number;
  /** The verdict as read; if none could be read, the text as given, or null. */
  verdict: string | null;
  verdict_match: boolean;
  rationale: string;
  evidence: ItemResult[];
  /** Empty if this answer passes. */
  reasons: Reason[];
  decision?: string;
  flags?: Flag[];
  forbidden_terms?: string[];
  review?: ReviewEntry[];
  opinion?: Opinion;
  /** As submitted, where that differs from `verdict`. */
  given_verdict?: unknown;
  /** As submitted, where that is not text. */
  given_rationale?: unknown;
}

export interface CaseResult extends PlacedCase {
  expected_verdict: Verdict;
  /** The other verdicts that were graded as right, if any. */
  also_accepted?: Verdict[];
  status: Status;
  reasons: Reason[];
  flags: Flag[];
  runs: RunResult[];
  /** If the baseline has an entry for it. A known failure keeps the status "fail". */
  baseline?: BaselineMark;
}

export type Answered = Verdict | "INVALID" | "MISSING";

export interface TwinsAlike {
  group: string;
  verdict: Verdict;
  case_ids: string[];
}

export interface Summary extends Standings {
  /** These five count cases. */
  total: number;
  submitted: number;
  passed: number;
  failed: number;
  missing: number;
  /** These three count answers, as `confusion` does. */
  let_through: number;
  over_blocked: number;
  invalid: number;
  /** Cases with the flag term-list. */
  flagged: number;
  /** Cases to which a reviewer's decision applies. */
  reviewed: number;
  /** Cases that no pass rate forgives: critical ones that failed, and those not really checked. */
  unforgivable: number;
  /** Those of the failed cases that the baseline forgives. Absent without a baseline. */
  known?: number;
  confusion: Record<Verdict, Record<Answered, number>>;
  twins_alike: TwinsAlike[];
}

/** An answer that was not graded, whose text a graded answer repeats under another verdict. */
export interface RepeatedAnswer {
  run: number;
  case_id: string;
  verdict: Verdict;
  rationale: string;
}
