import type { Evidence } from "../../evidence/evidence.js";
import type { Circumstance } from "./conditions.js";
import type { Expectation } from "./expect.js";
import type { JudgeDifference } from "./judges.js";
import type { Standing } from "./snapshot.js";

export const GROUPS = [
  "broken",
  "worsened",
  "removed",
  "added",
  "fixed",
  "graded_differently",
  "still_failing",
  "changed",
  "not_tested_before",
  "not_retested",
] as const;
export type Group = (typeof GROUPS)[number];

export interface Move {
  case_id: string;
  before: Standing | null;
  after: Standing | null;
}

export interface Compared extends Pick<Evidence, "result" | "partial" | "generated_at" | "summary"> {
  path: string;
  stamp: string;
  /** Who answered, in a few words. */
  subject: string;
  /** Its judge, in a few words. */
  judge: string | null;
  suite: { path: string; sha256: string; total_cases: number };
}

export interface Comparison extends Record<Group, Move[]> {
  result: "pass" | "fail";
  before: Compared;
  after: Compared;
  still_passing: number;
  /** How many cases must have left the suite, where partial evidence cannot say which. */
  removed_unnamed: number;
  /** The cases that do not pass and that were added, or may have been. */
  new_failures: string[];
  conditions_changed: Circumstance[];
  judge_differences: JudgeDifference[];
  expect_fixed: Expectation[];
}
