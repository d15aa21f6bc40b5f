import { inertLine } from "../base/text/inert.js";
import { type Paint, PLAIN, shorten, table } from "../base/text/terminal.js";
import type { Language } from "../base/verdict.js";
import type { Evidence } from "../evidence/evidence.js";
import { noticeOf } from "../evidence/notice.js";
import type { CaseResult } from "../grading/result.js";
import { isKnown } from "../grading/tally.js";
import { titleIn } from "../suite/translate.js";
import { entryNote, updateRows } from "./baseline.js";
import { BASELINE_WORDING } from "./baseline-wording.js";
import { callLines, isFailedCall } from "./calls.js";
import { coverageLines } from "./coverage.js";
import { caseFindings, caseHeading, quotationsOf } from "./findings.js";
import { JUDGING_WORDING } from "./judging-wording.js";
import { isJudgedPass, needsALook, notPassed } from "./notable.js";
import { runFacts, runNotes, slipCounts } from "./whole-run.js";
import { paintedResult, WORDING } from "./wording.js";

export const MOST_SHOWN = 20;
const MOST_SHOWN_PASSES = 5;
const LONGEST_FINDING = 200;

export interface TextStyle {
  lang: Language;
  paint?: Paint;
}

const excerpt = (text: string): string => inertLine(shorten(text, LONGEST_FINDING));

function caseLines(result: CaseResult, evidence: Evidence, lang: Language, paint: Paint): string[] {
  const words = WORDING[lang];
  const colour = result.status === "fail" ? paint.bad : paint.warn;
  const critical = result.case.critical ? `(${words.label.critical})` : "";
  const heading = [
    colour(words.status[result.status]),
    paint.strong(excerpt(result.case_id)),
    excerpt(titleIn(result.case, lang)),
    critical,
  ];
  const rows = caseFindings(result, evidence, lang).map(({ label, text }) => [label, excerpt(text)]);
  return [heading.filter(Boolean).join("  "), ...table(rows, "  "), ""];
}

/** The first passes that rest on a judge, and where to read the rest. */
function quotationLines({ cases }: Evidence, lang: Language, paint: Paint): string[] {
  const words = JUDGING_WORDING[lang];
  const passes = cases.filter(isJudgedPass);
  if (passes.length === 0) return [];
  const lines = passes
    .slice(0, MOST_SHOWN_PASSES)
    .flatMap((result) => [
      `  ${paint.strong(excerpt(caseHeading(result, lang)))}`,
      ...quotationsOf(result, lang).flatMap(({ point, quotation }) => [
        `    ${excerpt(point)}`,
        `      ${excerpt(quotation)}`,
      ]),
    ]);
  const more = passes.length > MOST_SHOWN_PASSES ? [`  ${words.moreQuotations}`] : [];
  return [paint.good(words.judgedPasses), ...lines, ...more, ""];
}

/** The known failures, a line each, and what an update changed. */
function baselineLines(evidence: Evidence, lang: Language, paint: Paint): string[] {
  const words = BASELINE_WORDING[lang];
  const { known = 0 } = evidence.summary;
  const shown = evidence.cases.filter(isKnown).slice(0, MOST_SHOWN);
  const rows = shown.map(({ case_id, reasons, baseline = {} }) => [
    case_id,
    reasons.join(", "),
    entryNote(baseline, lang),
  ]);
  const lined = (cells: string[][], margin?: string): string[] =>
    table(
      cells.map((row) => row.map(excerpt)),
      margin,
    );
  const more = known > shown.length ? [`  ${words.moreKnown(known - shown.length)}`] : [];
  const updates = lined(updateRows(evidence, lang));
  return [
    ...(known > 0 ? [paint.warn(`${words.knownFailures} (${known})`), ...lined(rows, "  "), ...more, ""] : []),
    ...(updates.length > 0 ? [...updates, ""] : []),
  ];
}

/** The report for a terminal. Of the cases it needs only those that `firstNotable(MOST_SHOWN)` lets through. */
export function renderText(evidence: Evidence, { lang, paint = PLAIN }: TextStyle): string {
  const words = WORDING[lang];
  const { coverage, ...uncovered } = evidence;
  const { summary, cases } = evidence;
  const unpassed = notPassed(cases);
  const calls = callLines(unpassed.filter(isFailedCall), lang, paint);
  const failures = unpassed.filter((each) => !isFailedCall(each)).slice(0, MOST_SHOWN);
  const hidden = summary.failed + summary.missing - (summary.known ?? 0) - calls.count - failures.length;
  return [
    ...table(runFacts(evidence, lang).map(({ label, text }) => [label, inertLine(text)])),
    "",
    // Before the failures, which should be what is left in view.
    ...quotationLines(evidence, lang, paint),
    ...calls.lines,
    ...failures.flatMap((each) => caseLines(each, evidence, lang, paint)),
    ...(hidden > 0 ? [words.moreCases(hidden), ""] : []),
    ...cases
      .filter(needsALook)
      .slice(0, MOST_SHOWN_PASSES)
      .flatMap((each) => caseLines(each, evidence, lang, paint)),
    ...baselineLines(evidence, lang, paint),
    ...(coverage ? coverageLines(coverage, lang, paint) : []),
    `${paintedResult(evidence.result, lang, paint)}  ${words.totals(summary)}`,
    slipCounts(summary, words).join("   "),
    ...runNotes(uncovered, lang).map((note) => paint.warn(inertLine(note))),
    paint.faint(noticeOf(evidence, lang)),
    "",
  ].join("\n");
}
