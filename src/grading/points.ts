// Whether each point of an answer was made, on whose word, and what follows if not.
import { type Case, hasTerms } from "../suite/case.js";
import { type Assessments, metBy } from "./assessments.js";
import { applyOpinion, isJudgeAbsent, type Opinions } from "./opinion.js";
import type { Reading } from "./rationale.js";
import type { ItemResult, Reason, RunResult } from "./result.js";
import { applyReview } from "./review.js";
import type { Rubric } from "./rubric.js";

interface Settled {
  assessments?: Assessments | undefined;
  opinions?: Opinions | undefined;
  rubric: Rubric;
}

/** Settles each item: by a person's decision, else by the judge's opinion, else by its terms. */
export function settleItems(
  result: RunResult,
  reading: Reading,
  definition: Case,
  { assessments, opinions, rubric }: Settled,
): void {
  if (opinions) applyOpinion(result, reading.withCopy !== undefined, definition, opinions, rubric);
  for (const [index, item] of result.evidence.entries()) {
    // No reader is needed to see that an empty rationale makes no point.
    if (item.quotation === undefined && !hasTermsAt(definition, index) && result.rationale.trim()) item.unjudged = true;
  }
  if (assessments?.reviews) applyReview(result, assessments.reviews, rubric.rules);
  for (const item of result.evidence) item.met_by = metBy(item);
}

function hasTermsAt({ required_evidence }: Case, index: number): boolean {
  const item = required_evidence[index];
  return item !== undefined && hasTerms(item);
}

/** Whether the terms and the judge differ on the item at `index`. */
export function isInDispute({ quotation, matched }: ItemResult, definition: Case, index: number): boolean {
  return quotation !== undefined && matched !== (quotation !== null) && hasTermsAt(definition, index);
}

/** A person's decision ends a dispute. */
export function isDisputed({ evidence }: RunResult, definition: Case): boolean {
  return evidence.some((item, index) => isInDispute(item, definition, index) && !item.accepted && !item.not_made);
}

const isMet = (item: ItemResult): boolean => item.met_by !== null;

const isNotMissed = (item: ItemResult): boolean => isMet(item) || item.unjudged === true;

export function pointReasons(result: RunResult, { withCopy }: Reading, { options, rules }: Rubric): Reason[] {
  const { evidence } = result;
  const suffice = (met: (item: ItemResult, index: number) => boolean): boolean =>
    options.any_evidence ? evidence.some(met) : evidence.every(met);
  const reasons: Reason[] = [];
  // Under a wrong verdict nobody is asked to read the points, and the answer was checked all the same.
  const awaited = result.verdict_match && evidence.some((item) => item.unjudged);
  const problem = result.opinion?.problem;
  // Else an outage would pass a reviewed answer that the judge finds unsound.
  const absent = rules.absentJudgeFails && isJudgeAbsent(problem);
  if (absent || (awaited && (problem || !suffice(isMet)))) reasons.push("unjudged");
  if (suffice(isNotMissed)) return reasons;
  if (!withCopy) return [...reasons, "missing-evidence"];
  const isInCopy = ({ quotation, discounted }: ItemResult, index: number): boolean =>
    quotation === undefined ? withCopy[index]?.matched === true : discounted === "of-the-question";
  if (!suffice((item, index) => isNotMissed(item) || isInCopy(item, index))) reasons.push("missing-evidence");
  return [...reasons, "copied-question"];
}
