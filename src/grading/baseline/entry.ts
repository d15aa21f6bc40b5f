import type { Answered, Reason } from "../result.js";

export const BASELINE_FORMAT = "gatecheck-baseline/1";

/** One known failure; schemas/baseline.schema.json describes the fields. */
export interface BaselineEntry {
  case_id: string;
  /** Those that were given, right or wrong. */
  verdicts: Answered[];
  reasons: Reason[];
  /** A judge found a point missing that the terms find, so a run with no judge cannot see the failure mended. */
  judged?: true;
  note?: string;
  /** The last day on which it forgives, in UTC. */
  until?: string;
  /** Of the question and the expected verdict. An entry without one is bound to the id alone. */
  fingerprint?: string;
}

/** Why an entry does not forgive a case that did not pass. */
export type Lapse = "unchecked" | "changed" | "worse" | "expired" | "needs-note-and-until";

/** What became of an entry. Only "known" forgives. */
export type EntryState = "known" | "fixed" | "no-case" | Lapse;

export type HeldEntry = BaselineEntry & { state: EntryState };

/** What a case's result shows of its entry. */
export type BaselineMark = Pick<HeldEntry, "state" | "note" | "until">;

/** Known failures, and the day that they are held against. */
export interface Baseline {
  entries: readonly BaselineEntry[];
  date: string;
  /** Rewrite the entries from the results before they are held against them. */
  update?: boolean | undefined;
}

/** The ids of the entries that an update touched. */
export type BaselineChanges = Record<"added" | "changed" | "removed", string[]>;

/** The day of a timestamp in UTC. */
export const dayOf = (timestamp: string): string => timestamp.slice(0, "YYYY-MM-DD".length);
