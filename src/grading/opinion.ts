// A judge's opinions, as recorded input. Each is checked here whenever it is applied, wherever it came from.
import { identityOf } from "../answers/subject.js";
import { own, unique } from "../base/collections.js";
import { sha256 } from "../base/files/digest.js";
import { type Case, itemId } from "../suite/case.js";
import { type QuestionDigest, questionDigests } from "../suite/question.js";
import { pointIn, type World } from "../suite/translate.js";
import { Quotable } from "./quotation.js";
import type { RunResult } from "./result.js";
import { answerDigest } from "./review.js";
import type { Rubric } from "./rubric.js";

/** What an opinion is about. `lang` is the language in which the judge was shown the case. */
export interface Binding {
  lang: string;
  question_sha256: string;
  points_sha256: string;
  answer_sha256: string;
}

/** Why there is no opinion, though one was wanted. */
export type OpinionProblem =
  | "no-reply"
  | "unreadable-reply"
  | "missing-point"
  | "inexact-quotation"
  | "judge-refused"
  | "judge-unavailable"
  | "not-asked";

/** What the judge said. With a `problem` it has no points. */
export interface BareOpinion {
  /** By item id: a passage that makes the point, or null. */
  points: Record<string, string | null>;
  sound: boolean;
  note: string;
  problem?: OpinionProblem;
}

/** Who gave an opinion, and what it had been told. */
export interface JudgeSignature {
  judge_sha256: string;
  instructions_sha256: string;
}

/** schemas/opinion.schema.json describes the fields. */
export interface Opinion extends Binding, BareOpinion, JudgeSignature {}

export interface Point {
  id: string;
  point: string;
}

type Said = Pick<RunResult, "verdict" | "rationale">;

/** The items that a judge can read: those with a sentence. */
export function pointsOf(definition: Case, lang: string): Point[] {
  return definition.required_evidence.flatMap((item, index) => {
    const point = pointIn(item, lang);
    return point?.trim() ? [{ id: itemId(item, index), point }] : [];
  });
}

/** Only an answer with an accepted verdict and some text is put to a judge. */
export const isJudgeable = ({ verdict_match, rationale }: Pick<RunResult, "verdict_match" | "rationale">): boolean =>
  verdict_match && rationale.trim() !== "";

/** A judge stays the same judge under another name or price. */
export const judgeDigest = (subject: unknown): string => sha256(JSON.stringify(identityOf(subject)));

export const signatureOf = (subject: unknown, instructions_sha256: string): JudgeSignature => ({
  judge_sha256: judgeDigest(subject),
  instructions_sha256,
});

export const isBy = (opinion: JudgeSignature, by: JudgeSignature): boolean =>
  opinion.judge_sha256 === by.judge_sha256 && opinion.instructions_sha256 === by.instructions_sha256;

export const keyOf = ({ question_sha256, points_sha256, answer_sha256 }: Binding): string =>
  question_sha256 + points_sha256 + answer_sha256;

/** Opinions, found by what they are about. Of two about the same, the later stands. */
export class Opinions<Kept extends Opinion = Opinion> {
  private readonly byKey: ReadonlyMap<string, Kept>;
  private readonly languages: readonly string[];
  private readonly questionDigest: QuestionDigest;

  constructor(opinions: readonly Kept[], world: World) {
    this.byKey = new Map(opinions.map((opinion) => [keyOf(opinion), opinion]));
    this.languages = unique(opinions.map(({ lang }) => lang)).sort();
    this.questionDigest = questionDigests(world);
  }

  bindingOf(definition: Case, { verdict, rationale }: Said, lang: string): Binding {
    return {
      lang,
      question_sha256: this.questionDigest(definition, lang),
      points_sha256: sha256(JSON.stringify(pointsOf(definition, lang))),
      answer_sha256: answerDigest({ verdict, rationale }),
    };
  }

  /** In whatever language it was given, so that --lang changes no grade. */
  about(definition: Case, said: Said): Kept | undefined {
    const found = this.languages.flatMap((lang) => this.byKey.get(keyOf(this.bindingOf(definition, said, lang))) ?? []);
    return found.find(({ problem }) => !problem) ?? found[0];
  }
}

/** Why an opinion cannot be used, if it cannot. */
export function problemOf(
  opinion: BareOpinion,
  points: readonly Point[],
  rationale: Quotable,
): OpinionProblem | undefined {
  if (opinion.problem) return opinion.problem;
  const quotations = points.map(({ id }) => own(opinion.points, id));
  if (quotations.includes(undefined)) return "missing-point";
  const invented = quotations.some((each) => typeof each === "string" && rationale.faultOf(each) === "not-found");
  return invented ? "inexact-quotation" : undefined;
}

/** Records on an answer the opinion about it, and on each item what comes of that. */
export function applyOpinion(
  result: RunResult,
  copiesQuestion: boolean,
  definition: Case,
  opinions: Opinions,
  rubric: Rubric,
): void {
  const opinion = isJudgeable(result) ? opinions.about(definition, result) : undefined;
  if (!opinion) return;
  const points = pointsOf(definition, opinion.lang);
  const rationale = Quotable.of(result.rationale, copiesQuestion, definition, rubric);
  const problem = problemOf(opinion, points, rationale);
  result.opinion = problem ? { ...opinion, problem } : opinion;
  const asked = new Set(points.map(({ id }) => id));
  for (const item of result.evidence.filter(({ id }) => asked.has(id))) {
    if (problem) {
      item.unjudged = true;
      continue;
    }
    const quotation = own(opinion.points, item.id) ?? null;
    const fault = quotation === null ? undefined : rationale.faultOf(quotation);
    item.quotation = fault ? null : quotation;
    if (fault && fault !== "not-found") item.discounted = fault;
  }
}

/** Whether a judge was named, and read no answer from then on. */
export const isJudgeAbsent = (problem: OpinionProblem | undefined): boolean =>
  problem === "judge-refused" || problem === "judge-unavailable";

/** Whether a judge's opinion of the answer counted. */
export const isJudged = ({ opinion }: RunResult): boolean => opinion !== undefined && opinion.problem === undefined;
