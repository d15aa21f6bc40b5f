import { readAnswerFiles } from "../../answers/read.js";
import { GatecheckError } from "../../base/errors.js";
import { guardOutputs } from "../../base/files/guard.js";
import { fold } from "../../base/text/fold.js";
import type { CaseContext } from "../../grading/answer.js";
import { Passage } from "../../grading/matching/passage.js";
import { matchItems } from "../../grading/rationale.js";
import { POINT_MISSED, type Reason } from "../../grading/result.js";
import { type Rubric, rubricOf } from "../../grading/rubric.js";
import { itemId, type PlacedCase } from "../../suite/case.js";
import { encodingsOf } from "../../suite/encoding.js";
import { locateSuite } from "../../suite/locate.js";
import { openSuite } from "../../suite/open.js";
import { allTexts, questionText } from "../../suite/translate.js";
import type { Judge, JudgeOptions } from "../../verify/judge.js";
import { type CheckOptions, evidenceOptionsOf } from "../../verify/options.js";
import { countsHeldOut, type Suggester } from "./held-out.js";
import { type JudgeScore, measureJudge } from "./judged.js";
import {
  type Counts,
  countsOf,
  fails,
  type Graded,
  graded,
  type Labelled,
  passes,
  type Sample,
  type Score,
  samplesOf,
  scoreOf,
} from "./labelled.js";
import { StockPhrases } from "./stock.js";
import { type Suggestion, suggestTerms } from "./suggest.js";

/** An item that right answers missed or were not checked on, or that helped a wrong answer to pass. */
export interface ItemReport {
  case_id: string;
  item: string;
  file: string;
  missed: string[];
  /** The right answers that nothing checked on it, as it has no terms. */
  unchecked: string[];
  let_in: { rationale: string; matched_terms: string[] }[];
  suggestions: Suggestion[];
}

/** `good` and `bad` are what the terms alone do. */
export interface Calibration extends Score {
  suite: string;
  /** With the suggestions added, estimated on answers that they were not drawn from. Null if there are none. */
  held_out: Score | null;
  judge?: JudgeScore;
  /** Cases with no right answer to measure them by. */
  unmeasured: number;
  items: ItemReport[];
  /** Right answers that failed, and wrong ones that passed, for which no item is responsible. */
  others: { case_id: string; label: "good" | "bad"; verdict: string | null; reasons: Reason[]; rationale: string }[];
}

const MISSES: readonly Reason[] = [...POINT_MISSED, "unjudged"];

const missedAPoint = ({ reasons, verdict_match }: Graded): boolean =>
  verdict_match && reasons.some((reason) => MISSES.includes(reason));

/** Those that a new term could help, also where the item has none yet. */
const unmet = (good: Graded[], index: number): Graded[] =>
  good.filter((answer) => missedAPoint(answer) && !answer.evidence[index]?.met_by);

function suggesterFor(placed: PlacedCase, { sets }: Rubric, stock: StockPhrases): Suggester {
  const definition = placed.case;
  const textOf = ({ submission }: Graded): string => submission.folded;
  const questions = allTexts(definition).map((text) => fold(questionText(text)));
  const isUnfit = (phrase: string): boolean =>
    matchItems(definition, new Passage(phrase), sets).some(({ matched }) => matched) || stock.has(phrase, placed);
  return ({ good, bad }) => {
    const byItem = definition.required_evidence.map((_item, index) =>
      suggestTerms({
        missed: unmet(good, index).map(textOf),
        mustNotMatch: [...bad.map(textOf), ...questions],
        isUnfit,
      }),
    );
    // Where the same answers miss two points, nothing tells which of them a phrase makes.
    const all = byItem.flat().map(({ term }) => term);
    return byItem.map((own) => own.filter(({ term }) => all.indexOf(term) === all.lastIndexOf(term)));
  };
}

function itemReports(
  { case_id, file, case: definition }: PlacedCase,
  { good, bad }: Labelled,
  suggested: Suggestion[][],
): ItemReport[] {
  return definition.required_evidence.flatMap((item, index): ItemReport[] => {
    const [missed, unchecked]: [string[], string[]] = [[], []];
    for (const { evidence, rationale } of unmet(good, index))
      (evidence[index]?.unjudged ? unchecked : missed).push(rationale);
    const let_in = bad
      .filter((answer) => passes(answer) && answer.evidence[index]?.met_by)
      .map(({ rationale, evidence }) => ({ rationale, matched_terms: evidence[index]?.matched_terms ?? [] }));
    if (missed.length + unchecked.length + let_in.length === 0) return [];
    return [
      { case_id, item: itemId(item, index), file, missed, unchecked, let_in, suggestions: suggested[index] ?? [] },
    ];
  });
}

function measureTerms(samples: readonly Sample[], rubric: Rubric): Omit<Calibration, "suite"> {
  const stock = new StockPhrases(samples);
  const items: ItemReport[] = [];
  const others: Calibration["others"] = [];
  const counts: Counts[] = [];
  const heldOut: Counts[] = [];
  for (const sample of samples) {
    const { placed } = sample;
    const context: CaseContext = { definition: placed.case, rubric };
    const answers = graded(sample, context);
    const suggest = suggesterFor(placed, rubric, stock);
    const suggested = suggest(answers);
    items.push(...itemReports(placed, answers, suggested));
    const counted = countsOf(answers);
    counts.push(counted);
    heldOut.push(suggested.flat().length > 0 ? countsHeldOut(answers, context, suggest) : counted);
    const note = (label: "good" | "bad", { verdict, reasons, rationale }: Graded): number =>
      others.push({ case_id: placed.case_id, label, verdict, reasons, rationale });
    for (const answer of answers.good) if (fails(answer) && !missedAPoint(answer)) note("good", answer);
    for (const answer of answers.bad) if (passes(answer) && answer.evidence.length === 0) note("bad", answer);
  }
  return {
    ...scoreOf(counts),
    held_out: items.some(({ suggestions }) => suggestions.length > 0) ? scoreOf(heldOut) : null,
    unmeasured: samples.filter(({ good }) => good.length === 0).length,
    items: items.sort((a, b) => b.missed.length + b.let_in.length - a.missed.length - a.let_in.length),
    others,
  };
}

export interface CalibrateOptions
  extends Pick<CheckOptions, "suite" | "lang" | "anyEvidence" | "strict" | "mapVerdict" | "encoding">,
    JudgeOptions {
  /** Paths of answers that should pass, and of ones that should fail. */
  good?: readonly string[] | undefined;
  bad?: readonly string[] | undefined;
}

export interface Calibrated {
  calibration: Calibration;
  /** Why the judge was not measured on every answer. */
  shortfall?: GatecheckError | undefined;
}

/** Measures a suite's terms, and a judge if there is one, on answers known to be right and wrong. */
export async function calibrate(given: CalibrateOptions, judge?: Judge): Promise<Calibrated> {
  const { good = [], bad = [] } = given;
  if (good.length + bad.length === 0)
    throw new GatecheckError("usage", "No answers were given. Name files with --good and --bad.");
  const options = evidenceOptionsOf(given);
  const suite = openSuite(locateSuite(given.suite), { ignoreSeal: true, encoding: given.encoding });
  const inputs = { ...suite.inputs, files: [...suite.inputs.files, ...good, ...bad, ...(judge?.inputs ?? [])] };
  guardOutputs(judge?.outputs.map((file) => ({ file })) ?? [], inputs);
  const files = await readAnswerFiles([...good, ...bad], encodingsOf(suite, given.encoding));
  const rubric = rubricOf(suite, options);
  const samples = samplesOf(suite, { good: files.slice(0, good.length), bad: files.slice(good.length) }, rubric);
  const calibration = { suite: suite.name, ...measureTerms(samples, rubric) };
  const measured = judge && (await measureJudge(judge, samples, { rubric, lang: options.lang }));
  if (!measured) return { calibration };
  return { calibration: { ...calibration, judge: measured.score }, shortfall: measured.shortfall };
}
