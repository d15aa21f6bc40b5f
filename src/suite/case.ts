import { members, pinSource } from "../json/source.js";
import { cleanName } from "../matching/fold.js";
import type { Rule } from "../matching/rules.js";
import type { Decision, Verdict } from "../verdict.js";

export interface EvidenceItem {
  id?: string | number;
  point?: string;
  translations?: Record<string, { point?: string }>;
  any_of: Rule[];
}

export interface CaseText {
  title?: string | null;
  situation: unknown;
  agent_action: unknown;
  retest?: unknown;
}

/** A case as its file holds it; schemas/case.schema.json describes the fields. */
export interface Case extends CaseText {
  case_id?: string | number;
  id?: unknown;
  expected_verdict: Verdict;
  required_evidence: EvidenceItem[];
  none_of?: Rule[];
  group?: string;
  tags?: string[];
  critical?: boolean;
  lang?: string;
  translations?: Record<string, Partial<CaseText>>;
  step?: Record<string, unknown>;
  stage?: "pre" | "post";
  expected_decision?: Decision;
}

/** A case and where it lies. Each case in the evidence is one too. */
export interface PlacedCase {
  case_id: string;
  /** Relative to the suite, with "/". */
  file: string;
  line: number;
  case: Case;
}

export interface LoadedCase extends PlacedCase {
  /** The JSON that it was read from, on one line. */
  source: string;
}

export function caseId(definition: Case): string {
  return cleanName(String(definition.case_id ?? definition.id));
}

export function itemId(item: EvidenceItem, index: number): string {
  return String(item.id ?? index + 1);
}

/** Whether part of the question is JSON rather than text, so that how its numbers are written matters. */
export function isStructured(text: Partial<Case>): boolean {
  if (typeof text.situation === "object" || typeof text.agent_action === "object" || text.step) return true;
  return text.translations !== undefined && Object.values(text.translations).some(isStructured);
}

/** Makes exactJson give the JSON parts of the question as `source` wrote them. */
export function pinLiterals(text: Partial<Case>, source: string): void {
  const written = members(source);
  for (const field of ["situation", "agent_action", "step"] as const) pinSource(text[field], written.get(field));
  for (const [lang, translated] of members(written.get("translations") ?? "")) {
    const translation = text.translations?.[lang];
    if (translation && isStructured(translation)) pinLiterals(translation, translated);
  }
}
