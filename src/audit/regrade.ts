import type { Run } from "../answers/runs.js";
import { GatecheckError } from "../errors.js";
import { NOTICE } from "../evidence/evidence.js";
import type { EvidenceStream } from "../evidence/read.js";
import type { ReviewDecision } from "../grading/decision.js";
import { Grader, type Totals } from "../grading/grader.js";
import type { CaseResult } from "../grading/result.js";
import { VERSION } from "../package.js";
import { caseId } from "../suite/case.js";
import { checkCase } from "../suite/check-case.js";
import { checkVocabulary } from "../suite/terms.js";
import { Differences } from "./differences.js";
import { compareSelection } from "./selection.js";

export interface Inputs {
  runs: readonly Run[];
  decisions: readonly ReviewDecision[];
  /** Every id of the suite, if it is at hand. */
  suiteIds?: ReadonlySet<string> | undefined;
}

/** What no suite would have been accepted with cannot have been graded. */
function loads(load: () => unknown, differences: Differences, id?: string): void {
  try {
    load();
  } catch (error) {
    if (!(error instanceof GatecheckError)) throw error;
    differences.add({ case_id: id, problem: error.message });
  }
}

function regradeCases({ head, cases }: EvidenceStream, grader: Grader, differences: Differences): void {
  const { vocabulary } = head.suite;
  if (vocabulary) loads(() => checkVocabulary(vocabulary, { field: "suite.vocabulary" }), differences);
  const ids = new Set<string>();
  const outcome = (result: CaseResult): object => ({ ...result, case: undefined });
  for (const recorded of cases()) {
    const id = recorded.case_id;
    if (ids.has(id)) differences.add({ case_id: id, problem: "is recorded twice." });
    ids.add(id);
    loads(() => checkCase(recorded.case, vocabulary, {}), differences, id);
    differences.compare(
      outcome(recorded),
      { ...outcome(grader.grade(recorded)), case_id: caseId(recorded.case) },
      "",
      id,
    );
  }
}

/** Without the suite, only the evidence can say whether an answer left over is to a case that was not selected. */
function skipUnselected({ head }: EvidenceStream, { runs, suiteIds }: Inputs, grader: Grader): void {
  if (!head.partial) return;
  const unknown = new Set(head.unknown_case_ids);
  for (const id of suiteIds ?? runs.flatMap((run) => [...run.answers.keys()].filter((each) => !unknown.has(each)))) {
    grader.skip(id);
  }
}

function compareHead({ head }: EvidenceStream, inputs: Inputs, totals: Totals, differences: Differences): void {
  const { decisions_applied: applied, ...derived } = totals;
  const { total } = totals.summary;
  const totalCases = head.options.selection ? Math.max(total, head.suite.total_cases) : total;
  const recorded = { ...head, repeated_elsewhere: head.repeated_elsewhere ?? [] };
  const actual = { ...derived, partial: total < totalCases, runs: inputs.runs.map((run) => run.info) };
  for (const [field, value] of Object.entries(actual)) {
    differences.compare(recorded[field as keyof typeof actual], value, field);
  }
  differences.compare(head.suite.total_cases, totalCases, "suite.total_cases");
  differences.compare(head.review?.applied ?? 0, applied, "review.applied");
  // Another version may word it otherwise, which changes no result.
  if (head.verifier.version === VERSION) differences.compare(head.notice, NOTICE[head.options.lang], "notice");
}

/** Grades the recorded cases on `inputs`, and compares all that comes of it with the evidence. */
export function regrade(evidence: EvidenceStream, inputs: Inputs, told?: Differences): Differences {
  const { suite, options } = evidence.head;
  const differences = new Differences(told);
  const grader = new Grader({ suite, options, runs: inputs.runs, decisions: inputs.decisions });
  regradeCases(evidence, grader, differences);
  skipUnselected(evidence, inputs, grader);
  compareHead(evidence, inputs, grader.finish(), differences);
  compareSelection(evidence, differences);
  return differences;
}
