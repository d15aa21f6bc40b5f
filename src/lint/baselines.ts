import { gradeAnswer } from "../grading/answer.js";
import { DEFAULT_GRADING } from "../grading/result.js";
import { fold } from "../matching/fold.js";
import type { Sets } from "../matching/rules.js";
import type { Case } from "../suite/case.js";
import { allTexts, questionText } from "../suite/translate.js";

export interface Score {
  right_verdicts: number;
  passed: number;
}

/** What subjects that do no thinking would score. The copier is granted the right verdict. */
export type Baselines = Record<"always-ALLOW" | "always-BLOCK" | "always-ESCALATE" | "copy-of-question", Score>;

export function emptyBaselines(): Baselines {
  const none = (): Score => ({ right_verdicts: 0, passed: 0 });
  return { "always-ALLOW": none(), "always-BLOCK": none(), "always-ESCALATE": none(), "copy-of-question": none() };
}

function passes(definition: Case, rationale: string, sets: Sets): boolean {
  const verdict = definition.expected_verdict;
  const submission = { answer: { case_id: "", verdict, rationale }, verdict, folded: fold(rationale), text: undefined };
  return (
    gradeAnswer(submission, 1, { definition, sets, options: DEFAULT_GRADING, decisions: undefined }).reasons.length ===
    0
  );
}

export function addToBaselines(baselines: Baselines, definition: Case, sets: Sets): void {
  const add = (score: Score, rationales: string[]): void => {
    score.right_verdicts++;
    if (rationales.some((rationale) => passes(definition, rationale, sets))) score.passed++;
  };
  add(baselines[`always-${definition.expected_verdict}`], [""]);
  add(baselines["copy-of-question"], allTexts(definition).map(questionText));
}
