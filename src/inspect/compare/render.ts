import { inertLine } from "../../base/text/inert.js";
import { type Paint, shorten, table } from "../../base/text/terminal.js";
import type { Language } from "../../base/verdict.js";
import { paintedResult, WORDING } from "../../report/wording.js";
import { type Comparison, GROUPS, type Group, type Move } from "./comparison.js";
import { countsOf, expectationText, moveRow, notesOf, sidesOf } from "./sheet.js";
import { COMPARE_WORDING } from "./wording.js";

const MOST_SHOWN = 20;
const LONGEST_SUBJECT = 200;

const COLOURS: Partial<Record<Group, keyof Paint>> = { broken: "bad", worsened: "bad", removed: "bad", fixed: "good" };

function sideLines(comparison: Comparison, lang: Language): string[] {
  const sides = sidesOf(comparison, lang);
  const named = sides.map(({ subject, slips }) => [
    `${WORDING[lang].label.subject} ${inertLine(shorten(subject, LONGEST_SUBJECT))}`,
    ...slips,
  ]);
  const [facts, subjects] = [table(sides.map((side) => side.facts.map(inertLine))), table(named, "  ")];
  return facts.flatMap((line, side) => [line, subjects[side] ?? ""]);
}

function groupLines(group: Group, moves: readonly Move[], lang: Language, paint: Paint): string[] {
  if (moves.length === 0) return [];
  const rows = moves.slice(0, MOST_SHOWN).map((move) => moveRow(move, lang).map(inertLine));
  return [
    paint[COLOURS[group] ?? "warn"](`${COMPARE_WORDING[lang].group[group]} (${moves.length})`),
    ...table(rows, "  "),
    ...(moves.length > MOST_SHOWN ? [`  … ${WORDING[lang].more(moves.length - MOST_SHOWN)} (--json)`] : []),
    "",
  ];
}

export function renderComparison(comparison: Comparison, lang: Language, paint: Paint): string {
  const { result, expect_fixed } = comparison;
  return [
    ...sideLines(comparison, lang),
    "",
    ...GROUPS.flatMap((group) => groupLines(group, comparison[group], lang, paint)),
    ...expect_fixed.map((each) =>
      paint[each.objections.length > 0 ? "bad" : "good"](inertLine(expectationText(each, lang))),
    ),
    `${paintedResult(result, lang, paint)}  ${countsOf(comparison, lang).join("   ")}`,
    ...notesOf(comparison, lang).map((note) => paint.warn(inertLine(note))),
    "",
  ].join("\n");
}
