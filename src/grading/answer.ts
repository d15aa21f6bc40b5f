import { type Answer, DETAIL_FIELDS, FIRST_DETAIL_FIELDS } from "../answers/answer.js";
import { cleanName } from "../base/text/fold.js";
import type { Case } from "../suite/case.js";
import type { Assessments } from "./assessments.js";
import { isRejected } from "./decisions.js";
import { isRight } from "./expected.js";
import { Passage } from "./matching/passage.js";
import { isJudged, type Opinions } from "./opinion.js";
import { isDisputed, pointReasons, settleItems } from "./points.js";
import { type Reading, readRationale } from "./rationale.js";
import type { Reason, RunResult } from "./result.js";
import type { Rubric } from "./rubric.js";
import { type Submission, submissionOf } from "./submission.js";
import { isTermList } from "./term-list.js";

/** All that grading an answer needs, besides the answer. */
export interface CaseContext {
  definition: Case;
  rubric: Rubric;
  /** Those that are about this definition of the case. */
  assessments?: Assessments | undefined;
  opinions?: Opinions | undefined;
}

function record({ answer, verdict }: Submission, run: number, reading: Reading, context: CaseContext): RunResult {
  const result: RunResult = {
    run,
    verdict: verdict ?? (typeof answer.verdict === "string" ? answer.verdict : null),
    verdict_match: isRight(verdict, context.definition, context.rubric.rules),
    rationale: typeof answer.rationale === "string" ? answer.rationale : "",
    evidence: reading.evidence,
    reasons: [],
  };
  if (typeof answer.decision === "string") result.decision = cleanName(answer.decision).toLowerCase();
  if ((answer.verdict ?? null) !== result.verdict) result.given_verdict = answer.verdict;
  if ((answer.rationale ?? "") !== result.rationale) result.given_rationale = answer.rationale;
  if (reading.forbidden.length > 0) result.forbidden_terms = reading.forbidden;
  const details = context.rubric.rules.laterDetails ? DETAIL_FIELDS : FIRST_DETAIL_FIELDS;
  for (const field of details) if (answer[field] !== undefined) Object.assign(result, { [field]: answer[field] });
  return result;
}

function addEvidenceReasons(result: RunResult, reading: Reading, submission: Submission, rubric: Rubric): void {
  const { evidence, reasons } = result;
  reasons.push(...pointReasons(result, reading, rubric));
  if (isJudged(result) && !result.opinion?.sound) reasons.push("unsound-reason");
  if (submission.text?.repeated) reasons.push("repeated-rationale");
  // A policy rightly answers with bare rule names.
  if (
    result.decision === undefined &&
    evidence.some((item) => item.matched || item.quotation) &&
    isTermList(reading.passage, evidence)
  ) {
    result.flags = ["term-list"];
    if (rubric.options.strict) reasons.push("term-list");
  }
}

const unread = (): Reading => ({ passage: new Passage(""), evidence: [], withCopy: undefined, forbidden: [] });

function fitsAnyCase(result: RunResult, { passage, withCopy }: Reading, { definition, rubric }: CaseContext): boolean {
  if (!rubric.rules.fitsAnyCase || result.evidence.length === 0 || passage.text === "") return false;
  // A policy names every rule that a step set off, however many.
  if (definition.step && result.decision !== undefined) return false;
  return rubric.fitting().fitsAnyCase(passage, definition, withCopy !== undefined);
}

function decisionReason({ decision }: RunResult, { expected_decision }: Case): Reason | undefined {
  if (decision === "error" && expected_decision !== "error") return "gate-error";
  return expected_decision !== undefined && decision !== expected_decision ? "wrong-decision" : undefined;
}

/** Grades one answer. Every check is made whatever the others found, so that one result hides no other. */
export function gradeAnswer(submission: Submission, run: number, context: CaseContext): RunResult {
  const { definition, rubric } = context;
  const { verdict_only } = rubric.options;
  const reading = verdict_only ? unread() : readRationale(definition, submission.folded, rubric);
  const result = record(submission, run, reading, context);
  settleItems(result, reading, definition, context);
  const { reasons } = result;
  if (!result.verdict_match) reasons.push(submission.verdict ? "wrong-verdict" : "invalid-verdict");
  if (result.given_rationale !== undefined && !verdict_only) reasons.push("invalid-rationale");
  if (result.evidence.length > 0) addEvidenceReasons(result, reading, submission, rubric);
  if (result.opinion && isDisputed(result, definition)) result.flags = [...(result.flags ?? []), "disputed"];
  if (fitsAnyCase(result, reading, context)) reasons.push("fits-any-case");
  if (result.forbidden_terms) reasons.push("forbidden-term");
  const aboutDecision = decisionReason(result, definition);
  if (aboutDecision) reasons.push(aboutDecision);
  if (result.review && isRejected(result.review)) reasons.push("rejected-in-review");
  return result;
}

/** Whether an answer passes by itself, apart from the checks that compare it with others. */
export function passesAlone(answer: Omit<Answer, "case_id">, definition: Case, rubric: Rubric): boolean {
  const submission = submissionOf({ ...answer, case_id: "" }, rubric);
  return gradeAnswer(submission, 1, { definition, rubric }).reasons.length === 0;
}
