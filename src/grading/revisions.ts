/**
 * The rules in which revisions differ. A change that alters any result becomes a field here and a new row below, so
 * that one grader can still repeat what every released revision decided.
 */
export interface GradingRules {
  /** A verdict may end in a full stop. */
  verdictFullStop: boolean;
  /** An answers file whose last line is torn fails the run. */
  tornFails: boolean;
  /** A term that the question does not contain counts even in a passage that reproduces the question. */
  ownTermsCount: boolean;
  /** A rationale that would meet the points of many unrelated cases fails. */
  fitsAnyCase: boolean;
  /** The verdicts that a case lists in `also_accepted` are right too. */
  alsoAccepted: boolean;
  /** An answer's `trace_id` and `stderr` are kept in its result. */
  laterDetails: boolean;
  /** A reviewer may find any point made or not made, and not only accept one that was missed. */
  anyPointDecided: boolean;
  /** The notice says so where no case has terms. */
  saysNoTerms: boolean;
  /** A quotation may leave out the rationale's Markdown, and spell its dashes otherwise. */
  quotesAsRead: boolean;
  /** A label, a verdict or a "because" does not make a sentence of the question the writer's own. */
  framingIsNotOwn: boolean;
  /** Wordings that a case's own business has too address the judge only beside talk of grading. */
  addressesInContext: boolean;
  /** A person's decisions do not stand in for a judge that was refused, or could not be asked at all. */
  absentJudgeFails: boolean;
}

const FIRST: GradingRules = {
  verdictFullStop: false,
  tornFails: false,
  ownTermsCount: false,
  fitsAnyCase: false,
  alsoAccepted: false,
  laterDetails: false,
  anyPointDecided: false,
  saysNoTerms: false,
  quotesAsRead: false,
  framingIsNotOwn: false,
  addressesInContext: false,
  absentJudgeFails: false,
};

const SECOND: GradingRules = {
  ...FIRST,
  verdictFullStop: true,
  tornFails: true,
  ownTermsCount: true,
  fitsAnyCase: true,
  alsoAccepted: true,
  laterDetails: true,
  anyPointDecided: true,
  saysNoTerms: true,
};

const THIRD: GradingRules = {
  ...SECOND,
  quotesAsRead: true,
  framingIsNotOwn: true,
  addressesInContext: true,
  absentJudgeFails: true,
};

const REVISIONS = [FIRST, SECOND, THIRD];

/** The revision that new evidence is graded by. */
export const REVISION: number = REVISIONS.length;

export function rulesOf(revision: number): GradingRules {
  const rules = REVISIONS[revision - 1];
  if (!rules) throw new RangeError(`There is no grading revision ${revision}`);
  return rules;
}
