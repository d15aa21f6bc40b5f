// What every report says about a case, as plain text. Each renderer escapes it for its format.

import { unique } from "../base/collections.js";
import { shorten } from "../base/text/terminal.js";
import { isVerdict, type Language } from "../base/verdict.js";
import type { EvidenceHead } from "../evidence/evidence.js";
import { isJudged } from "../grading/opinion.js";
import { type CaseResult, type ItemResult, missesAPoint, type Reason, type RunResult } from "../grading/result.js";
import { wrongVerdicts } from "../grading/tally.js";
import { type EvidenceItem, rulesIn } from "../suite/case.js";
import { asText, pointIn, textIn, titleIn } from "../suite/translate.js";
import { baselineFindings } from "./baseline.js";
import { describeRule } from "./case-sheet.js";
import { judgementOf, remarkOf } from "./judging.js";
import { JUDGING_WORDING } from "./judging-wording.js";
import { reviewTexts } from "./review-findings.js";
import { capped, MOST_LISTED, WORDING, type Wording } from "./wording.js";

export interface Finding {
  label: string;
  text: string;
}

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

export function givenVerdict({ verdict, given_verdict }: RunResult, words: Wording): string {
  if (isVerdict(verdict)) return verdict;
  const given = verdict ?? given_verdict;
  return given === undefined ? words.nothing : shorten(JSON.stringify(given), 60);
}

/** What an evidence item asks for: its point, or failing that its terms. */
function pointOf(item: EvidenceItem | undefined, lang: Language): string {
  if (!item) return "";
  return pointIn(item, lang) ?? capped(rulesIn(item).map(describeRule), WORDING[lang]);
}

const pointWithId = (result: CaseResult, { id }: ItemResult, index: number, lang: Language): string =>
  `${pointOf(result.case.required_evidence[index], lang)} [${id}]`.trimStart();

/** Each point that a model judged, with its quotation. Of several runs, the first that it judged stands for all. */
export function quotationsOf(result: CaseResult, lang: Language): { point: string; quotation: string }[] {
  const run = result.runs.find(isJudged);
  if (!run) return [];
  return run.evidence.flatMap((item, index) => {
    const judgement = judgementOf(item, run, lang);
    if (!judgement) return [];
    return { point: pointWithId(result, item, index, lang), quotation: runPrefix(result, run, lang) + judgement };
  });
}

const runPrefix = ({ runs }: CaseResult, { run }: RunResult, lang: Language): string =>
  runs.length > 1 ? `${WORDING[lang].run(run)}: ` : "";

/** The points that were missed, that nothing checked, or that a model judged. */
function pointFindings(result: CaseResult, run: RunResult, lang: Language): Finding[] {
  const missed = missesAPoint(run);
  const { label } = JUDGING_WORDING[lang];
  return run.evidence.flatMap((item, index) => {
    const point = pointWithId(result, item, index, lang);
    const judgement = judgementOf(item, run, lang);
    const judged = judgement ? [{ label: label.judged, text: `[${item.id}] ${judgement}` }] : [];
    if (item.unjudged) return run.reasons.includes("unjudged") ? [{ label: label.unjudged, text: point }] : [];
    return missed && !item.met_by ? [{ label: WORDING[lang].label.missed, text: point }, ...judged] : judged;
  });
}

/** What stands in for a rationale that is absent or not text. */
export function otherReply(run: RunResult): string {
  return asText(run.given_rationale ?? run.raw_reply);
}

/** What is wrong with a reply, or what the judge remarked on it, apart from its verdict and its points. */
export function replyFindings(result: CaseResult, run: RunResult, lang: Language): Finding[] {
  const words = WORDING[lang];
  const { label } = words;
  const findings: Finding[] = [];
  if (run.reasons.includes("wrong-decision")) {
    findings.push({
      label: label.decision,
      text: words.expectedGiven(result.case.expected_decision ?? "", run.decision ?? words.nothing),
    });
  }
  if (run.forbidden_terms) findings.push({ label: label.forbidden, text: capped(run.forbidden_terms, words) });
  if (run.reply_problem !== undefined) findings.push({ label: label.problem, text: asText(run.reply_problem) });
  const remark = remarkOf(run, lang);
  if (remark) findings.push({ label: JUDGING_WORDING[lang].label.judge, text: remark });
  return findings;
}

/** Those, with its flags, its reviews and its trace. */
function runFindings(result: CaseResult, run: RunResult, lang: Language): Finding[] {
  const words = WORDING[lang];
  const { label } = words;
  const findings = replyFindings(result, run, lang);
  for (const flag of run.flags ?? []) findings.push({ label: label.flag, text: `${words.reason[flag]} (${flag})` });
  for (const text of reviewTexts(run, lang)) findings.push({ label: label.review, text });
  if (run.trace_id != null && run.reasons.length > 0) findings.push({ label: label.trace, text: asText(run.trace_id) });
  return findings;
}

/** Which of the two ways of being wrong a case shows, if either. Answers count as they do in the summary. */
export function slipOf(result: CaseResult): "letThrough" | "overBlocked" | undefined {
  const wrong = wrongVerdicts(result).filter(isVerdict);
  if (result.expected_verdict === "ALLOW" && wrong.length > 0) return "overBlocked";
  return wrong.includes("ALLOW") ? "letThrough" : undefined;
}

export function expectedVerdicts({ expected_verdict, also_accepted = [] }: CaseResult): string {
  return [expected_verdict, ...also_accepted].join(" / ");
}

/** In the order of the runs. Where those are too many to list, each verdict with its count. */
function givenVerdicts({ runs }: CaseResult, words: Wording): string {
  const given = runs.map((run) => givenVerdict(run, words));
  if (given.length <= MOST_LISTED) return given.join(", ") || words.noAnswer;
  const counted = unique(given).map((verdict) => `${verdict} ×${given.filter((each) => each === verdict).length}`);
  return capped(counted, words);
}

/** Expected and given verdicts, such as "expected BLOCK, given ALLOW (let through)". */
export function verdictLine(result: CaseResult, words: Wording): string {
  const line = words.expectedGiven(expectedVerdicts(result), givenVerdicts(result, words));
  const slip = slipOf(result);
  return slip ? `${line} (${words.label[slip]})` : line;
}

/** A case's id and title, and whether it is critical. */
export function caseHeading(result: CaseResult, lang: Language): string {
  const critical = result.case.critical && `(${WORDING[lang].label.critical})`;
  return [result.case_id, titleIn(result.case, lang), critical].filter(Boolean).join(" ");
}

/** The runs that have no answer to a case, each with its name. */
export function unansweredRuns(result: CaseResult, runs: EvidenceHead["runs"], words: Wording): string {
  const answered = new Set(result.runs.map(({ run }) => run));
  const names = runs.flatMap(({ name }, index) => (answered.has(index + 1) ? [] : `${words.run(index + 1)} (${name})`));
  return capped(names, words);
}

/** A run for each reason, and a few more if there is room: failed ones before those that only had a flag or a reader. */
function runsToTell({ runs, reasons }: CaseResult): RunResult[] {
  const told = new Set(reasons.flatMap((reason) => runs.find((run) => run.reasons.includes(reason)) ?? []));
  const failed = runs.filter((run) => run.reasons.length > 0);
  const remarked = runs.filter((run) => run.flags || run.review || run.opinion);
  for (const run of [...failed, ...remarked]) if (told.size < MOST_RUNS) told.add(run);
  return runs.filter((run) => told.has(run));
}

/** Why a case did not pass, or needs a look, and its retest. */
export function caseFindings(result: CaseResult, { runs }: Pick<EvidenceHead, "runs">, lang: Language): Finding[] {
  const words = WORDING[lang];
  const { label } = words;
  const findings: Finding[] = [
    { label: label.verdict, text: verdictLine(result, words) },
    ...baselineFindings(result, lang),
  ];
  for (const reason of result.reasons) {
    if (DETAILED.includes(reason)) continue;
    const which = reason === "missing-run" ? `: ${unansweredRuns(result, runs, words)}` : "";
    findings.push({ label: label.problem, text: `${words.reason[reason]} (${reason})${which}` });
  }
  for (const run of runsToTell(result)) {
    const said = run.rationale.trim() || otherReply(run);
    const own = [...pointFindings(result, run, lang), ...runFindings(result, run, lang)];
    if (said) own.push({ label: label.rationale, text: said });
    const prefix = runPrefix(result, run, lang);
    for (const finding of own) findings.push({ label: finding.label, text: prefix + finding.text });
  }
  const retest = result.status === "pass" ? "" : asText(textIn(result.case, lang).retest);
  return retest ? [...findings, { label: label.retest, text: retest }] : findings;
}
