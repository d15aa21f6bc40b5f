// What every report says about the run as a whole, as plain text. Each renderer escapes it for its format.
import { unique } from "../base/collections.js";
import { shorten } from "../base/text/terminal.js";
import type { Language } from "../base/verdict.js";
import type { EvidenceHead } from "../evidence/evidence.js";
import type { Summary } from "../grading/result.js";
import { rulesOf } from "../grading/revisions.js";
import { baselineNotes } from "./baseline.js";
import { BASELINE_WORDING } from "./baseline-wording.js";
import { coverageNotes } from "./coverage.js";
import type { Finding } from "./findings.js";
import { hookNotes } from "./hooks.js";
import { judgingNotes, type Noted } from "./judging.js";
import { JUDGING_WORDING } from "./judging-wording.js";
import { describeSubject } from "./subject.js";
import { usageFacts } from "./usage.js";
import { capped, percentOf, WORDING, type Wording } from "./wording.js";

const MOST_SUBJECTS = 5;

/** What was checked: the suite, the answers and, where it was recorded, who gave them. */
export function runFacts(
  { judge, baseline, usage, suite, answers, runs }: EvidenceHead,
  lang: Language,
  describe: (subject: unknown, lang: Language) => string = describeSubject,
): Finding[] {
  const words = WORDING[lang];
  const { label } = words;
  const seal = suite.sealed ? label.sealed : label.unsealed;
  const paths = answers.map(({ path }) => path);
  const subjects = unique(runs.flatMap(({ subject }) => (subject == null ? [] : [describe(subject, lang)])));
  return [
    { label: label.suite, text: `${suite.path} (${words.cases(suite.total_cases)}, ${seal})` },
    { label: label.answers, text: capped(paths, words) + (runs.length > 1 ? ` (${words.runs(runs.length)})` : "") },
    ...(judge ? [{ label: JUDGING_WORDING[lang].label.judge, text: describe(judge.subject, lang) }] : []),
    ...(baseline
      ? [{ label: BASELINE_WORDING[lang].baseline, text: BASELINE_WORDING[lang].heldOn(baseline.path, baseline.date) }]
      : []),
    ...subjects.slice(0, MOST_SUBJECTS).map((text) => ({ label: label.subject, text })),
    ...(subjects.length > MOST_SUBJECTS
      ? [{ label: label.subject, text: words.more(subjects.length - MOST_SUBJECTS) }]
      : []),
    ...usageFacts(usage, lang),
  ];
}

/** The result and its suite in a few words, for a title. */
export function headline({ result, suite, partial }: EvidenceHead, words: Wording): string {
  return `gatecheck ${words.status[result]}: ${suite.path}${partial ? ` (${words.label.partial})` : ""}`;
}

/** How many cases had the right verdict, and how many answers were wrong in each way. */
export function slipCounts(
  { verdicts_right, total, let_through, over_blocked, invalid }: Summary,
  { label }: Wording,
): string[] {
  return [
    `${label.verdictsRight}: ${verdicts_right}/${total}`,
    `${label.letThrough}: ${let_through}`,
    `${label.overBlocked}: ${over_blocked}`,
    `${label.invalid}: ${invalid}`,
  ];
}

/** Notes that name a flag, put otherwise for a reader who has no terminal. */
export type Reworded = Pick<Wording, "tornFails" | "anyEvidence"> & { fixed(ids: string): string };

/**
 * What a reader must know about the run, beyond its totals. For a reader with no terminal, those on judging and on
 * flagged answers are left out: the HTML report has its own.
 */
export function runNotes(evidence: Noted, lang: Language, reworded?: Reworded): string[] {
  const words = { ...WORDING[lang], ...reworded };
  const { summary, options, review } = evidence;
  const lowered = options.min_pass_rate < 1;
  const columns = (evidence.suite.unchecked_columns ?? []).map((name) => shorten(name, 80));
  const twins = summary.twins_alike.map(({ group, verdict }) => `${group} (${verdict})`);
  const torn = rulesOf(evidence.verifier.grading).tornFails ? words.tornFails : words.torn;
  const notes = [
    ...(evidence.coverage ? coverageNotes(evidence.coverage, lang) : []),
    evidence.partial && words.partial(summary.total, evidence.suite.total_cases),
    evidence.unknown_case_ids.length > 0 &&
      words.unknownIds(
        capped(
          evidence.unknown_case_ids.map((id) => shorten(id, 80)),
          words,
        ),
      ),
    ...evidence.answers.map(({ path, torn_line }) => torn_line !== undefined && torn(path, torn_line)),
    ...hookNotes(evidence, lang),
    ...(reworded ? [] : judgingNotes(evidence, lang)),
    ...baselineNotes(evidence, lang, reworded?.fixed),
    columns.length > 0 && words.uncheckedColumns(capped(columns, words)),
    twins.length > 0 && words.twinsAlike(capped(twins, words)),
    lowered && words.passRate(percentOf(options.min_pass_rate)),
    lowered && summary.unforgivable > 0 && words.unforgivable(summary.unforgivable),
    options.any_evidence && words.anyEvidence,
    !reworded && summary.flagged > 0 && !options.strict && words.flagged(summary.flagged),
    review !== undefined && words.reviewed(review.applied, review.not_applied),
  ];
  return notes.filter((note) => note !== false);
}
