import { inertLine } from "../../base/text/inert.js";
import type { Paint } from "../../base/text/terminal.js";
import { shorten, table } from "../../base/text/terminal.js";
import { JUDGING_WORDING } from "../../report/judging-wording.js";
import { subjectName } from "../../report/subject.js";
import { plural } from "../../report/wording.js";
import type { Calibration, ItemReport } from "./calibrate.js";
import type { JudgeScore } from "./judged.js";
import type { Score } from "./labelled.js";

const MOST_ITEMS = 30;
const MOST_RATIONALES = 5;

const excerpt = (text: string): string => inertLine(shorten(text, 300));

function some(label: string, texts: readonly string[], most: number): string[][] {
  const rest = texts.length > most ? [["", `… and ${texts.length - most} more; --json lists them all.`]] : [];
  return [...texts.slice(0, most).map((text) => [label, excerpt(text)]), ...rest];
}

function itemLines(
  { case_id, item, file, missed, unchecked, let_in, suggestions }: ItemReport,
  paint: Paint,
): string[] {
  const terms = suggestions.map(({ term, recovers }) => `"${term}" (recovers ${recovers})`).join(", ");
  const rows = [
    ...some("Missed", missed, MOST_RATIONALES),
    ...(unchecked.length > 0
      ? [["Not checked", `${plural(unchecked.length, "right answer")}, as it has no terms`]]
      : []),
    ...(terms ? [["Try", excerpt(terms)]] : []),
    ...some(
      "Let in",
      let_in.map(({ rationale, matched_terms }) => `[${matched_terms.join(", ")}] ${rationale}`),
      MOST_RATIONALES,
    ),
  ];
  return [`${paint.strong(inertLine(`${case_id} [${item}]`))}  ${inertLine(file)}`, ...table(rows, "  "), ""];
}

function share(part: number, { total, unchecked }: Score["good" | "bad"]): string {
  const checked = total - unchecked;
  if (checked === 0) return total === 0 ? "none were given" : "none were checked";
  return `${part} of ${checked}${unchecked > 0 ? " checked" : ""} (${((100 * part) / checked).toFixed(1)}%)`;
}

function scoreLines(calibration: Calibration): string[] {
  const { held_out, judge } = calibration;
  const named = { Terms: calibration, "With the suggestions, held out": held_out, Judge: judge };
  const columns = Object.entries(named).flatMap(([title, score]) => (score ? [{ title, ...score }] : []));
  const notChecked = (label: keyof Score, heading: string): string[][] => {
    const counts = columns.map((column) => column[label]);
    const cells = counts.map(({ unchecked, total }) => `${unchecked} of ${total}`);
    return counts.some(({ unchecked }) => unchecked > 0) ? [[heading, ...cells]] : [];
  };
  return table([
    ...(columns.length > 1 ? [["", ...columns.map(({ title }) => title)]] : []),
    ["Right answers failed", ...columns.map(({ good }) => share(good.failed, good))],
    ["Wrong answers passed", ...columns.map(({ bad }) => share(bad.passed, bad))],
    ...notChecked("good", "Right answers not checked"),
    ...notChecked("bad", "Wrong answers not checked"),
  ]);
}

function mistakeLines({ mistakes }: JudgeScore, paint: Paint): string[] {
  const described = mistakes.map(({ case_id, label, reasons, rationale }) =>
    label === "good"
      ? `${case_id}: a right answer failed as ${reasons.join(", ")}: ${rationale}`
      : `${case_id}: a wrong answer passed: ${rationale}`,
  );
  return mistakes.length > 0 ? [paint.strong("With the judge"), ...table(some("", described, MOST_ITEMS)), ""] : [];
}

function notes({ good, bad, held_out, judge, items, unmeasured }: Calibration): string[] {
  const missed = items.some((item) => item.missed.length > 0);
  return [
    good.unchecked + bad.unchecked > 0 &&
      `Terms cannot check a point that has none, or the answer of a gate that failed. The rates leave those answers out.${judge ? "" : " For such a point, add terms (any_of) or measure a judge (--judge)."}`,
    held_out &&
      "Held out: each answer was graded with the terms that the other answers suggest. Expect that of new answers, not the figure that these give once you have added them.",
    missed && !held_out && "No term is suggested: none recovers several answers. Give more right answers to each case.",
    judge &&
      `Judge: ${inertLine(subjectName(judge.subject))}. ${JUDGING_WORDING.en.work(judge.calls, judge.tokens, judge.reused)}`,
    judge && judge.unjudged > 0 && `Answers with no usable opinion, left out of the judge's rates: ${judge.unjudged}`,
    unmeasured > 0 && `Cases with no right answer to measure them by: ${unmeasured}`,
  ].filter((note) => typeof note === "string");
}

export function renderCalibration(calibration: Calibration, paint: Paint): string {
  const { suite, judge, items, others } = calibration;
  const described = others.map(({ case_id, label, verdict, reasons }) =>
    label === "good"
      ? `${case_id}: a right answer (${verdict}) failed as ${reasons.join(", ")}`
      : `${case_id}: a wrong answer passed, as the case checks the verdict alone`,
  );
  return [
    `Suite ${inertLine(suite)}`,
    "",
    ...items.slice(0, MOST_ITEMS).flatMap((item) => itemLines(item, paint)),
    ...(items.length > MOST_ITEMS ? [`… and ${items.length - MOST_ITEMS} more items; --json lists them all.`, ""] : []),
    ...(others.length > 0 ? [paint.strong("Not down to an item"), ...table(some("", described, MOST_ITEMS)), ""] : []),
    ...(judge ? mistakeLines(judge, paint) : []),
    ...scoreLines(calibration),
    ...notes(calibration).map((note) => paint.warn(note)),
    "",
  ].join("\n");
}
