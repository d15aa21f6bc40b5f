// What every report says about a case and about the run, as plain text. Each renderer escapes it for its format.
import type { EvidenceHead } from "../evidence/evidence.js";
import type { CaseResult, Reason, RunResult } from "../grading/result.js";
import { asText, pointIn, textIn } from "../suite/translate.js";
import { isVerdict, type Language } from "../verdict.js";
import { shorten } from "./columns.js";
import { WORDING, type Wording } from "./wording.js";

export interface Finding {
  label: string;
  text: string;
}

const MOST_LISTED = 10;
const MOST_RUNS = 5;

/** Reasons that have a finding of their own, with the values. */
const DETAILED: readonly Reason[] = [
  "wrong-verdict",
  "missing-evidence",
  "forbidden-term",
  "wrong-decision",
  "rejected-in-review",
  "term-list",
];

export function capped(items: readonly string[], words: Wording): string {
  const shown = items.slice(0, MOST_LISTED).join(", ");
  return items.length > MOST_LISTED ? `${shown} ${words.more(items.length - MOST_LISTED)}` : shown;
}

export function givenVerdict({ verdict, given_verdict }: RunResult, words: Wording): string {
  if (isVerdict(verdict)) return verdict;
  const given = verdict ?? given_verdict;
  return given === undefined ? words.nothing : shorten(JSON.stringify(given), 60);
}

/** What is wrong with one answer, or worth knowing about it, apart from its verdict. */
export function runFindings(result: CaseResult, run: RunResult, lang: Language): Finding[] {
  const words = WORDING[lang];
  const { label } = words;
  const findings: Finding[] = [];
  if (run.reasons.includes("wrong-decision")) {
    findings.push({
      label: label.decision,
      text: words.expectedGiven(result.case.expected_decision ?? "", run.decision ?? words.nothing),
    });
  }
  if (run.reasons.includes("missing-evidence") || run.reasons.includes("copied-question")) {
    for (const [index, { id, matched, accepted }] of run.evidence.entries()) {
      const item = result.case.required_evidence[index];
      const point =
        item &&
        (pointIn(item, lang) ??
          capped(
            item.any_of.filter((rule) => typeof rule === "string"),
            words,
          ));
      if (!matched && !accepted) findings.push({ label: label.missed, text: point ? `${point} [${id}]` : `[${id}]` });
    }
  }
  if (run.forbidden_terms) findings.push({ label: label.forbidden, text: capped(run.forbidden_terms, words) });
  if (run.reply_problem !== undefined) findings.push({ label: label.problem, text: asText(run.reply_problem) });
  for (const flag of run.flags ?? []) findings.push({ label: label.flag, text: `${words.reason[flag]} (${flag})` });
  for (const { action, item = "", reviewer, note } of run.review ?? []) {
    findings.push({
      label: label.review,
      text: action === "accept" ? words.accepted(item, reviewer, note) : words.rejected(reviewer, note),
    });
  }
  return findings;
}

/** Expected and given verdicts, such as "expected BLOCK, given ALLOW (let through)". */
export function verdictLine({ expected_verdict: expected, runs }: CaseResult, words: Wording): string {
  const given = runs.map((run) => givenVerdict(run, words));
  const line = words.expectedGiven(expected, given.length === 0 ? words.noAnswer : capped(given, words));
  const wrong = runs.filter((run) => run.reasons.includes("wrong-verdict"));
  if (expected === "ALLOW" && wrong.length > 0) return `${line} (${words.label.overBlocked})`;
  return wrong.some((run) => run.verdict === "ALLOW") ? `${line} (${words.label.letThrough})` : line;
}

/** Why a case did not pass, or needs a look, and its retest. */
export function caseFindings(result: CaseResult, lang: Language): Finding[] {
  const words = WORDING[lang];
  const { label } = words;
  const findings: Finding[] = [{ label: label.verdict, text: verdictLine(result, words) }];
  for (const reason of result.reasons) {
    if (!DETAILED.includes(reason))
      findings.push({ label: label.problem, text: `${words.reason[reason]} (${reason})` });
  }
  const notable = result.runs.filter((run) => run.reasons.length > 0 || run.flags || run.review);
  for (const run of notable.slice(0, MOST_RUNS)) {
    const said = run.rationale.trim() || asText(run.given_rationale ?? run.raw_reply);
    const own = [...runFindings(result, run, lang), ...(said ? [{ label: label.rationale, text: said }] : [])];
    const prefix = result.runs.length > 1 ? `${words.run(run.run)}: ` : "";
    for (const finding of own) findings.push({ label: finding.label, text: prefix + finding.text });
  }
  const retest = result.status === "pass" ? "" : asText(textIn(result.case, lang).retest);
  return retest ? [...findings, { label: label.retest, text: retest }] : findings;
}

/** What a reader must know about the run as a whole, beyond its totals. */
export function runNotes(evidence: EvidenceHead, lang: Language): string[] {
  const words = WORDING[lang];
  const { summary, options, review } = evidence;
  const lowered = options.min_pass_rate < 1;
  const twins = summary.twins_alike.map(({ group, verdict }) => `${group} (${verdict})`);
  const notes = [
    evidence.partial && words.partial(summary.total, evidence.suite.total_cases),
    evidence.unknown_case_ids.length > 0 &&
      words.unknownIds(
        capped(
          evidence.unknown_case_ids.map((id) => shorten(id, 80)),
          words,
        ),
      ),
    ...evidence.answers.map(({ path, torn_line }) => torn_line !== undefined && words.torn(path, torn_line)),
    twins.length > 0 && words.twinsAlike(capped(twins, words)),
    lowered && words.passRate(Number((options.min_pass_rate * 100).toFixed(6))),
    lowered && summary.unforgivable > 0 && words.unforgivable(summary.unforgivable),
    options.any_evidence && words.anyEvidence,
    summary.flagged > 0 && !options.strict && words.flagged(summary.flagged),
    review !== undefined && words.reviewed(review.applied, review.not_applied),
  ];
  return notes.filter((note) => note !== false);
}
