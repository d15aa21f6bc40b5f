// Tells the judges of two evidence files apart.
import { identityOf } from "../../answers/subject.js";
import { own, unique } from "../../base/collections.js";
import type { EvidenceHead, JudgeRecord } from "../../evidence/evidence.js";
import { subjectName } from "../../report/subject.js";

/** A side that lacks the field has null. */
export interface JudgeDifference {
  field: string;
  before: unknown;
  after: unknown;
}

export const judgeName = ({ judge }: EvidenceHead): string | null => (judge ? subjectName(judge.subject) : null);

function fieldsOf({ subject, instructions_sha256 }: JudgeRecord): Record<string, unknown> {
  // A model's prompt is its instructions.
  const { prompt_sha256: _prompt, ...identity } = identityOf(subject);
  return { ...identity, instructions_sha256 };
}

/** What makes them two judges. Empty unless both sides have one. */
export function judgeDifferences({ judge: earlier }: EvidenceHead, { judge: later }: EvidenceHead): JudgeDifference[] {
  if (!earlier || !later) return [];
  const [was, is] = [fieldsOf(earlier), fieldsOf(later)];
  return unique([...Object.keys(was), ...Object.keys(is)])
    .map((field) => ({ field, before: own(was, field) ?? null, after: own(is, field) ?? null }))
    .filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after));
}
