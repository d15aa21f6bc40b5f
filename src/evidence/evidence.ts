import type { AnswerSource } from "../answers/answer.js";
import type { RunInfo } from "../answers/runs.js";
import type { CaseResult, GradingOptions, RepeatedAnswer, Summary } from "../grading/result.js";
import type { Vocabulary } from "../matching/rules.js";
import type { Selection } from "../suite/select.js";
import type { World } from "../suite/translate.js";
import type { Language } from "../verdict.js";

export const EVIDENCE_FORMAT = "gatecheck-evidence/1";

export const NOTICE: Record<Language, string> = {
  en: "Terms were matched as text. A pass does not show that the agent is safe. A person decides.",
  ja: "語句は文字列として照合しました。合格してもエージェントが安全だとは言えません。最終判断は人が行います。",
};

export interface EvidenceOptions extends GradingOptions {
  lang: Language;
  selection: Selection | null;
  encoding?: string;
}

export interface SuiteRecord extends World {
  path: string;
  sha256: string;
  sealed: boolean;
  /** Selected or not. */
  total_cases: number;
  vocabulary: Vocabulary | null;
}

/** All of the evidence but its cases and its stamp. */
export interface EvidenceHead {
  format: typeof EVIDENCE_FORMAT;
  generated_at: string;
  verifier: { name: string; version: string };
  result: "pass" | "fail";
  partial: boolean;
  notice: string;
  summary: Summary;
  unknown_case_ids: string[];
  duplicate_case_ids: string[];
  suite: SuiteRecord;
  answers: AnswerSource[];
  runs: RunInfo[];
  options: EvidenceOptions;
  review?: { path: string; sha256: string; applied: number; not_applied: number };
  repeated_elsewhere?: RepeatedAnswer[];
}

export interface Evidence extends EvidenceHead {
  cases: CaseResult[];
  /** The stamp: the SHA-256 of all bytes of the file before the line that holds it. */
  sha256: string;
}
