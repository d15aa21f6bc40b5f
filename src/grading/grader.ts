import type { AnswerSource } from "../answers/answer.js";
import type { Run } from "../answers/runs.js";
import { append, byText, unique } from "../base/collections.js";
import type { PlacedCase } from "../suite/case.js";
import { definitionDigest } from "../suite/definition.js";
import { type QuestionDigest, questionDigests } from "../suite/question.js";
import type { Assessments, Coverage } from "./assessments.js";
import { type BaselineOutcome, Ledger, withMark } from "./baseline/ledger.js";
import { gradeCase, isCurrent } from "./case.js";
import type { ReviewEntry } from "./decisions.js";
import { Opinions } from "./opinion.js";
import type { CaseResult, GradingOptions, RepeatedAnswer, Summary } from "./result.js";
import { type Rubric, rubricOf, type SuiteCommons } from "./rubric.js";
import { type SharedText, type Submission, submissionsOf } from "./submission.js";
import { resultOf, Tally } from "./tally.js";

export interface GradingInput {
  suite: SuiteCommons;
  runs: readonly Run[];
  /** The files that the runs were read from. */
  sources: readonly AnswerSource[];
  options: GradingOptions;
  revision: number;
  assessments: Assessments;
}

export interface Totals {
  result: "pass" | "fail";
  summary: Summary;
  unknown_case_ids: string[];
  duplicate_case_ids: string[];
  repeated_elsewhere: RepeatedAnswer[];
  reviews_applied: number;
  baseline: BaselineOutcome | undefined;
}

/** Grades cases as they stream by. It reads no file and no clock: equal input gives equal results. */
export class Grader {
  private readonly rubric: Rubric;
  private readonly questionDigest: QuestionDigest;
  /** By run. Answers leave once their case is graded. */
  private readonly waiting: Map<string, Submission[]>[];
  private readonly torn: boolean;
  private readonly coverage: Coverage | undefined;
  private readonly reviews = new Map<string, ReviewEntry[]>();
  private readonly applied = new Set<ReviewEntry>();
  private readonly skipped = new Set<string>();
  private readonly repeatedTexts = new Set<SharedText>();
  private readonly duplicates: string[] = [];
  private readonly opinions: Opinions | undefined;
  private readonly tally: Tally;
  private readonly ledger: Ledger | undefined;

  constructor({ suite, runs, sources, options, revision, assessments }: GradingInput) {
    this.rubric = rubricOf(suite, options, revision);
    this.questionDigest = questionDigests(suite);
    this.waiting = runs.map((run) => submissionsOf(run, this.rubric));
    this.torn = sources.some((source) => source.torn_line !== undefined);
    this.tally = new Tally(runs.length);
    this.coverage = assessments.coverage;
    if (assessments.opinions?.length) this.opinions = new Opinions(assessments.opinions, suite);
    const reader = options.verdict_only ? "nothing" : this.opinions ? "judge" : "terms";
    this.ledger = assessments.baseline && new Ledger(assessments.baseline, this.questionDigest, reader);
    for (const entry of assessments.reviews ?? []) append(this.reviews, entry.case_id, entry);
  }

  grade(placed: PlacedCase): CaseResult {
    const context = {
      definition: placed.case,
      rubric: this.rubric,
      opinions: this.opinions,
      assessments: this.assessmentsOf(placed),
    };
    const result = gradeCase(placed, this.waiting, context, this.questionDigest);
    for (const submissions of this.waiting) this.release(placed, submissions);
    if (context.assessments)
      for (const entry of result.runs.flatMap((run) => run.review ?? [])) this.applied.add(entry);
    if (result.reasons.includes("duplicate-answer")) this.duplicates.push(placed.case_id);
    const mark = this.ledger?.hold(result);
    const held = mark ? withMark(result, mark) : result;
    this.tally.add(held);
    return held;
  }

  /** Notes a case that the suite has and the selection left out, so that an answer to it is not unknown. */
  skip(id: string): void {
    this.skipped.add(id);
  }

  counts(): { done: number; failed: number; unanswered: number } {
    const { pass, fail, missing } = this.tally.counts;
    return { done: pass + fail + missing, failed: fail, unanswered: missing };
  }

  finish(partial = false): Totals {
    const left = unique(this.waiting.flatMap((submissions) => [...submissions.keys()])).sort(byText);
    const unknown = left.filter((id) => !this.skipped.has(id));
    const summary = this.tally.summary(this.ledger !== undefined);
    // Answers that are all missing, or to ids that the suite lacks, may mean that the wrong suite was named.
    const whole = !partial && unknown.length === 0 && summary.submitted > 0;
    return {
      result: resultOf({ summary, unknownIds: unknown, torn: this.torn, coverage: this.coverage }, this.rubric),
      summary,
      unknown_case_ids: unknown,
      duplicate_case_ids: this.duplicates,
      repeated_elsewhere: this.repeatedTexts.size > 0 ? this.repeatedAmong(left) : [],
      reviews_applied: this.applied.size,
      baseline: this.ledger?.finish(this.skipped, whole),
    };
  }

  /** Lets go of a graded case's answers. Superseded ones stay, since a graded answer may repeat their text. */
  private release(placed: PlacedCase, submissions: Map<string, Submission[]>): void {
    const given = submissions.get(placed.case_id) ?? [];
    const current = given.length > 1 ? given.filter((each) => isCurrent(each, placed.case, this.questionDigest)) : [];
    for (const { text } of current.length > 0 ? current : given) if (text?.repeated) this.repeatedTexts.add(text);
    submissions.delete(placed.case_id);
    if (current.length === 0 || current.length === given.length) return;
    const graded = new Set(current);
    submissions.set(
      placed.case_id,
      given.filter((each) => !graded.has(each)),
    );
    this.skip(placed.case_id);
  }

  private assessmentsOf(placed: PlacedCase): Assessments | undefined {
    const reviews = this.reviews.get(placed.case_id);
    if (!reviews) return undefined;
    const digest = definitionDigest(placed.case, this.rubric.sets);
    return { reviews: reviews.filter((entry) => entry.case_sha256 === digest) };
  }

  private repeatedAmong(ids: readonly string[]): RepeatedAnswer[] {
    const repeated: RepeatedAnswer[] = [];
    for (const [index, submissions] of this.waiting.entries()) {
      for (const case_id of ids) {
        for (const { answer, verdict, text } of submissions.get(case_id) ?? []) {
          if (!verdict || !text || !this.repeatedTexts.has(text)) continue;
          repeated.push({ run: index + 1, case_id, verdict, rationale: String(answer.rationale) });
        }
      }
    }
    // Sorted, so that the order of the answers changes nothing.
    return repeated.sort((a, b) => byText(JSON.stringify(a), JSON.stringify(b)));
  }
}
