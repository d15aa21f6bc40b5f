// What every form of a comparison says, as plain text. Each renderer escapes it for its format.
import { own } from "../../base/collections.js";
import { shorten } from "../../base/text/terminal.js";
import type { Language } from "../../base/verdict.js";
import { describeValue } from "../../report/subject.js";
import { slipCounts } from "../../report/whole-run.js";
import { WORDING } from "../../report/wording.js";
import { type Compared, type Comparison, GROUPS, type Group, type Move } from "./comparison.js";
import type { Expectation } from "./expect.js";
import type { Standing } from "./snapshot.js";
import { COMPARE_WORDING } from "./wording.js";

const LONGEST_ID = 80;
const LONGEST_VALUE = 120;
const ALWAYS_COUNTED: readonly Group[] = ["broken", "removed", "fixed"];

/** For each side: its label, file, suite, result and totals; then who answered, and how many answers were wrong. */
export function sidesOf(
  comparison: Comparison,
  lang: Language,
): { facts: string[]; subject: string; slips: string[] }[] {
  const words = WORDING[lang];
  const compared = COMPARE_WORDING[lang];
  return (["before", "after"] as const).map((side) => {
    const { path, subject, suite, result, partial, summary }: Compared = comparison[side];
    const totals = words.totals(summary) + (partial ? ` (${compared.partial})` : "");
    const facts = [compared[side], path, `${words.label.suite} ${suite.path}`, words.status[result], totals];
    return { facts, subject, slips: slipCounts(summary, words) };
  });
}

/** A case's id, its status on each side with any wrong verdicts, and why it does not pass now. */
export function moveRow({ case_id, before, after }: Move, lang: Language): [string, string, string] {
  const words = WORDING[lang];
  const stood = ({ status, wrong_verdicts: wrong }: Standing): string =>
    words.status[status] + (wrong.length > 0 ? ` (${wrong.join(", ")})` : "");
  const statuses = [before, after].flatMap((standing) => (standing ? [stood(standing)] : []));
  const remarks = [
    after?.status === "pass" && after.accepted && COMPARE_WORDING[lang].withReview,
    ...(after?.reasons ?? []),
    after?.wrong_verdicts.includes("ALLOW") && words.label.letThrough,
    after?.status !== "pass" && after?.critical && words.label.critical,
  ];
  const about = [remarks.filter(Boolean).join(", "), (after ?? before)?.step].filter(Boolean).join(": ");
  return [shorten(case_id, LONGEST_ID), statuses.join(" -> "), about];
}

export function countsOf(comparison: Comparison, lang: Language): string[] {
  const words = COMPARE_WORDING[lang];
  const counts = GROUPS.filter((group) => ALWAYS_COUNTED.includes(group) || comparison[group].length > 0).map(
    (group) => `${words.group[group]}: ${comparison[group].length}`,
  );
  return [...counts, `${words.stillPassing}: ${comparison.still_passing}`];
}

export function expectationText({ case_id, objections, runs_needed }: Expectation, lang: Language): string {
  const words = COMPARE_WORDING[lang];
  if (objections.length === 0) return words.fixedAsExpected(case_id);
  const why = objections.map((objection) => `${words.objection[objection]} (${objection})`).join("; ");
  return words.notFixed(case_id, why) + (runs_needed === undefined ? "" : words.runsNeeded(runs_needed));
}

function judgeNotes({ before, after, judge_differences }: Comparison, lang: Language): string[] {
  const words = COMPARE_WORDING[lang];
  const shown = (value: unknown): string =>
    value === null ? words.none : shorten(describeValue(value), LONGEST_VALUE);
  const differences = judge_differences.map(
    (each) => own(words.digested, each.field) ?? `${each.field} (${shown(each.before)} -> ${shown(each.after)})`,
  );
  const [was, is] = [shown(before.judge), shown(after.judge)];
  const isUnclear = was === is && differences.length > 0;
  return [words.judges(was, is), ...(isUnclear ? [words.judgesDiffer(differences.join(", "))] : [])];
}

export function notesOf(comparison: Comparison, lang: Language): string[] {
  const words = COMPARE_WORDING[lang];
  const { before, after, conditions_changed, removed_unnamed, new_failures } = comparison;
  return [
    removed_unnamed > 0 && words.removedUnnamed(removed_unnamed),
    new_failures.length > 0 && words.newFailures(new_failures.length),
    comparison.not_retested.length > 0 && before.suite.sha256 !== after.suite.sha256 && words.suiteChanged,
    comparison.graded_differently.length > 0 && words.gradedDifferently,
    conditions_changed.length > 0 && words.conditions(conditions_changed.join(", ")),
    ...(conditions_changed.includes("judge") ? judgeNotes(comparison, lang) : []),
    comparison.result === "pass" && after.result === "fail" && words.afterFails,
  ].filter((note) => note !== false);
}
