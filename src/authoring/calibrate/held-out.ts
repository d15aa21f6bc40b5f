// What the suggested terms would do for answers that they were not drawn from.
import { unique } from "../../base/collections.js";
import { type CaseContext, gradeAnswer } from "../../grading/answer.js";
import type { RunResult } from "../../grading/result.js";
import { rulesIn } from "../../suite/case.js";
import { type Counts, countsOf, type Graded, type Labelled } from "./labelled.js";
import type { Suggestion } from "./suggest.js";

const FOLDS = 5;

/** For each item of the case, the terms that these answers suggest. */
export type Suggester = (answers: Labelled) => Suggestion[][];

/** How a case's answers do when each is graded with the terms that the others suggest. */
export function countsHeldOut(answers: Labelled, context: CaseContext, suggest: Suggester): Counts {
  const { definition } = context;
  // Copies of a text are held out together, or one would vouch for the other.
  const texts = unique([...answers.good, ...answers.bad].map(({ submission }) => submission.folded));
  const folds = new Map(texts.map((text, index) => [text, index % FOLDS]));
  const results: Labelled<RunResult> = { good: [], bad: [] };
  for (const fold of unique(folds.values())) {
    const isHeld = ({ submission }: Graded): boolean => folds.get(submission.folded) === fold;
    const seen = (given: Graded[]): Graded[] => given.filter((answer) => !isHeld(answer));
    const suggested = suggest({ good: seen(answers.good), bad: seen(answers.bad) });
    const required_evidence = definition.required_evidence.map((item, index) => ({
      ...item,
      any_of: [...rulesIn(item), ...(suggested[index] ?? []).map(({ term }) => term)],
    }));
    const tuned = { ...context, definition: { ...definition, required_evidence } };
    for (const label of ["good", "bad"] as const) {
      for (const { submission } of answers[label].filter(isHeld))
        results[label].push(gradeAnswer(submission, 1, tuned));
    }
  }
  return countsOf(results);
}
