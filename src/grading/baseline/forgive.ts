import { unique } from "../../base/collections.js";
import { sha256 } from "../../base/files/digest.js";
import { LANGUAGES } from "../../base/verdict.js";
import type { Case } from "../../suite/case.js";
import type { QuestionDigest } from "../../suite/question.js";
import { type CaseResult, missesAPoint, POINT_MISSED, type Reason } from "../result.js";
import { answeredAs, isUnchecked, wrongVerdicts } from "../tally.js";
import type { BaselineEntry, EntryState } from "./entry.js";

/** It tells an edit from none, and stays short enough to read past in a diff. */
const FINGERPRINT_LENGTH = 16;

/** Covers the question in every language, so that an entry holds whichever one the report is in. */
export function fingerprintOf(definition: Case, digestOf: QuestionDigest): string {
  const questions = unique(LANGUAGES.map((lang) => digestOf(definition, lang)));
  return sha256([...questions, definition.expected_verdict].join("\n")).slice(0, FINGERPRINT_LENGTH);
}

const OF_THE_RATIONALE: readonly Reason[] = [
  "invalid-rationale",
  "missing-evidence",
  "unsound-reason",
  "forbidden-term",
  "copied-question",
  "repeated-rationale",
  "fits-any-case",
  "term-list",
];

/** What a run has to read rationales with. */
export type Reader = "nothing" | "terms" | "judge";

/** The reasons of an entry that a run does not look for, and so cannot find mended. */
export function unreadReasons({ reasons, judged }: BaselineEntry, reader: Reader): Reason[] {
  if (reader === "judge") return [];
  const unread = reader === "nothing" ? OF_THE_RATIONALE : ["unsound-reason", ...(judged ? POINT_MISSED : [])];
  return reasons.filter((reason) => unread.includes(reason));
}

/** Whether a case fails on a point that its terms find, and its judge does not. */
export function restsOnJudge({ runs }: CaseResult): boolean {
  return runs.some(
    (run) =>
      missesAPoint(run) &&
      run.evidence.some(({ matched, quotation, met_by }) => matched && quotation === null && !met_by),
  );
}

function isWorse(result: CaseResult, { verdicts, reasons }: BaselineEntry): boolean {
  const wrong = wrongVerdicts(result);
  if (wrong.some((verdict) => !verdicts.includes(verdict))) return true;
  const isNew = (reason: Reason): boolean => !reasons.includes(reason);
  if (!result.reasons.some(isNew)) return false;
  const wasWrong = reasons.includes("wrong-verdict") || reasons.includes("invalid-verdict");
  const newlyRight = result.runs.some((run) => run.verdict_match && !verdicts.includes(answeredAs(run)));
  const becameRight = wasWrong && (wrong.length === 0 || newlyRight);
  // Getting the verdict right excuses new reasons in the answers that did so, and in no other.
  return !becameRight || result.runs.some((run) => !run.verdict_match && run.reasons.some(isNew));
}

/** Holds an entry against the result of its case, on a day. */
export function stateOf(entry: BaselineEntry, result: CaseResult, fingerprint: string, date: string): EntryState {
  if (result.status === "pass") return "fixed";
  if (isUnchecked(result)) return "unchecked";
  if (entry.fingerprint !== undefined && entry.fingerprint !== fingerprint) return "changed";
  if (isWorse(result, entry)) return "worse";
  if (entry.until !== undefined && entry.until < date) return "expired";
  const grave = result.case.critical && wrongVerdicts(result).includes("ALLOW");
  return grave && !(entry.note?.trim() && entry.until) ? "needs-note-and-until" : "known";
}
