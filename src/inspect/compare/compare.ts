import { unique } from "../../base/collections.js";
import { GatecheckError } from "../../base/errors.js";
import type { OutputKind, Overwriting } from "../../base/files/guard.js";
import { writeFiles } from "../../base/files/write.js";
import { cleanName } from "../../base/text/fold.js";
import { type Language, languageOf } from "../../base/verdict.js";
import type { Evidence } from "../../evidence/evidence.js";
import { guardSources, whoAnswered } from "../source.js";
import { type Compared, type Comparison, GROUPS, type Group, type Move } from "./comparison.js";
import { changedConditions } from "./conditions.js";
import { expectFixed } from "./expect.js";
import { judgeDifferences, judgeName } from "./judges.js";
import { comparisonMarkdown } from "./markdown.js";
import { passedByGrader } from "./regraded.js";
import { type Snapshot, type Standing, snapshotOf } from "./snapshot.js";

function sideOf({ source }: Snapshot): Compared {
  const { path, head } = source;
  const { result, partial, generated_at, summary, suite } = head;
  return {
    path,
    stamp: head.sha256,
    subject: whoAnswered(source),
    judge: judgeName(head),
    generated_at,
    result,
    partial,
    suite: { path: suite.path, sha256: suite.sha256, total_cases: suite.total_cases },
    summary,
  };
}

function hasWorsened(was: Standing, is: Standing): boolean {
  return (was.checked && !is.checked) || is.wrong_verdicts.some((verdict) => !was.wrong_verdicts.includes(verdict));
}

/** A changed case is also listed where it fails. Where it passes it is not "fixed": the case may only be easier. */
function groupsOf(id: string, before: Snapshot, after: Snapshot, byGrader: ReadonlySet<string>): Group[] {
  const [was, is] = [before.cases.get(id), after.cases.get(id)];
  if (!was) return [before.source.head.partial ? "not_tested_before" : "added"];
  if (!is) return [after.source.head.partial ? "not_retested" : "removed"];
  const changed: Group[] = was.definition === is.definition ? [] : ["changed"];
  const passed = was.standing.status === "pass";
  if (is.standing.status !== "pass")
    return [passed ? "broken" : hasWorsened(was.standing, is.standing) ? "worsened" : "still_failing", ...changed];
  return passed || changed.length > 0 ? changed : [byGrader.has(id) ? "graded_differently" : "fixed"];
}

function unnamedRemovals(before: Snapshot, after: Snapshot, groups: Record<Group, Move[]>): number {
  const { total_cases } = after.source.head.suite;
  const leftOut = total_cases - after.cases.size;
  const shrunkBy = before.source.head.suite.total_cases - total_cases - groups.removed.length;
  return Math.max(0, groups.not_retested.length - leftOut, shrunkBy);
}

/** Where the earlier evidence is partial and of another suite, a case that it left out may have been added since. */
function newFailures(before: Snapshot, after: Snapshot, groups: Record<Group, Move[]>): string[] {
  const sameSuite = before.source.head.suite.sha256 === after.source.head.suite.sha256;
  const arrivals = sameSuite ? groups.added : [...groups.added, ...groups.not_tested_before];
  return arrivals.filter((move) => move.after?.status !== "pass").map(({ case_id }) => case_id);
}

function compareSnapshots(before: Snapshot, after: Snapshot, expected: readonly string[] = []): Comparison {
  const groups = Object.fromEntries(GROUPS.map((group) => [group, [] as Move[]])) as Record<Group, Move[]>;
  const conditions = changedConditions(before.source.head, after.source.head);
  const byGrader = passedByGrader(before, after, conditions);
  let stillPassing = 0;
  let shared = 0;
  for (const id of unique([...before.cases.keys(), ...after.cases.keys()])) {
    const move = {
      case_id: id,
      before: before.cases.get(id)?.standing ?? null,
      after: after.cases.get(id)?.standing ?? null,
    };
    for (const group of groupsOf(id, before, after, byGrader)) groups[group].push(move);
    if (move.before && move.after) shared++;
    if (move.before?.status === "pass" && move.after?.status === "pass") stillPassing++;
  }
  const expectations = unique(expected.map(cleanName)).map((id) =>
    expectFixed(id, before, after, conditions, byGrader),
  );
  const unnamed = unnamedRemovals(before, after, groups);
  const arrivals = newFailures(before, after, groups);
  const failed =
    groups.broken.length + groups.worsened.length + groups.removed.length + unnamed + arrivals.length > 0 ||
    expectations.some(({ objections }) => objections.length > 0);
  if (shared === 0 && !failed) {
    throw new GatecheckError(
      "empty-selection",
      "The two evidence files have no case in common, so nothing was compared. Select the same cases in both.",
    );
  }
  return {
    result: failed ? "fail" : "pass",
    before: sideOf(before),
    after: sideOf(after),
    ...groups,
    still_passing: stillPassing,
    removed_unnamed: unnamed,
    new_failures: arrivals,
    conditions_changed: conditions,
    judge_differences: judgeDifferences(before.source.head, after.source.head),
    expect_fixed: expectations,
  };
}

const MARKDOWN: OutputKind = { name: "a comparison in Markdown", sign: /^## gatecheck compare · / };

export interface CompareOptions extends Overwriting {
  /** Cases that must have failed before, and pass now. */
  expectFixed?: readonly string[] | undefined;
  markdownOut?: string | undefined;
  /** That of the later evidence, unless given. */
  lang?: Language | undefined;
}

/** Each side is evidence or its file. */
export function compareEvidence(
  before: Evidence | string,
  after: Evidence | string,
  options: CompareOptions,
): { comparison: Comparison; lang: Language } {
  const [earlier, later] = [snapshotOf(before), snapshotOf(after)];
  const { markdownOut: file } = options;
  const lang = languageOf(options.lang ?? later.source.head.options.lang);
  guardSources([{ file, kind: MARKDOWN }], [earlier.source, later.source], options);
  const comparison = compareSnapshots(earlier, later, options.expectFixed);
  if (file !== undefined) writeFiles([{ file, content: comparisonMarkdown(comparison, lang) }]);
  return { comparison, lang };
}
