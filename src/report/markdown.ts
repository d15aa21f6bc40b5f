import { type Language, VERDICTS } from "../base/verdict.js";
import type { Evidence } from "../evidence/evidence.js";
import { noticeOf } from "../evidence/notice.js";
import type { CaseResult } from "../grading/result.js";
import { isKnown } from "../grading/tally.js";
import { entryNote } from "./baseline.js";
import { BASELINE_WORDING } from "./baseline-wording.js";
import { caseFindings, caseHeading, type Finding, quotationsOf } from "./findings.js";
import { JUDGING_WORDING } from "./judging-wording.js";
import { blocks, inertMarkdown, MARKDOWN_BYTES, quotedNotes, row } from "./markdown-text.js";
import { isJudgedPass, needsALook, notPassed } from "./notable.js";
import { headline, runFacts, runNotes, slipCounts } from "./whole-run.js";
import { WORDING } from "./wording.js";

/** Keeps notes on a thousand torn files from crowding out the result. */
const MOST_NOTES = 10;
/** A run that passes should not fill a comment. */
const MOST_QUOTED = 50;

const bullet = ({ label, text }: Finding): string => `- **${label}**: ${inertMarkdown(text)}`;

function matrix({ summary }: Evidence, lang: Language): string {
  const { label, status } = WORDING[lang];
  const rows = VERDICTS.map((expected) => {
    const counts = summary.confusion[expected];
    const verdicts = VERDICTS.map((given) => (given === expected ? `**${counts[given]}**` : counts[given]));
    return row([expected, ...verdicts, counts.INVALID, counts.MISSING]);
  });
  const heads = [...VERDICTS, label.invalid, status.missing.toLowerCase()];
  return [row([label.expectedByGiven, ...heads]), row(["---", ...heads.map(() => "--:")]), ...rows].join("\n");
}

function opening(evidence: Evidence, lang: Language): string {
  const words = WORDING[lang];
  const all = runNotes(evidence, lang);
  const notes = all.length > MOST_NOTES ? [...all.slice(0, MOST_NOTES), words.more(all.length - MOST_NOTES)] : all;
  return blocks(
    `## ${evidence.result === "pass" ? "✅" : "❌"} ${inertMarkdown(headline(evidence, words))}`,
    `**${words.totals(evidence.summary)}** · ${slipCounts(evidence.summary, words).join(" · ")}`,
    quotedNotes(notes),
    [...runFacts(evidence, lang).map(bullet), `- **${words.label.stamp}**: \`${evidence.sha256}\``].join("\n"),
    matrix(evidence, lang),
  );
}

function caseBlock(result: CaseResult, evidence: Evidence, lang: Language): string {
  const heading = `#### ${WORDING[lang].status[result.status]} ${inertMarkdown(caseHeading(result, lang))}`;
  return blocks(heading, caseFindings(result, evidence, lang).map(bullet).join("\n"));
}

function knownLine(result: CaseResult, lang: Language): string {
  const note = entryNote(result.baseline ?? {}, lang);
  return `- **${inertMarkdown(caseHeading(result, lang))}**: ${result.reasons.join(", ")} · ${inertMarkdown(note)}\n`;
}

function quotedLines(result: CaseResult, lang: Language): string {
  const points = quotationsOf(result, lang).map(
    ({ point, quotation }) => `  - **${inertMarkdown(point)}**: ${inertMarkdown(quotation)}\n`,
  );
  return `- **${inertMarkdown(caseHeading(result, lang))}**\n${points.join("")}`;
}

interface Section {
  draw(result: CaseResult): string;
  title: string;
  cases: readonly CaseResult[];
  most?: number;
  more(count: number): string;
}

/** A list ends only at a blank line. */
const ended = (text: string): string => `${text.trimEnd()}\n\n`;

/** As many of a section's cases as fit in `room` bytes, and how many did not. */
function section({ title, cases, most, more, draw }: Section, room: number): string {
  if (cases.length === 0) return "";
  let text = blocks(`### ${title} (${cases.length})`);
  let left = room - Buffer.byteLength(ended(text) + blocks(more(cases.length))) - 1;
  for (const [index, result] of cases.entries()) {
    const block = draw(result);
    left -= Buffer.byteLength(block);
    if (left < 0 || index === most) return ended(text) + blocks(more(cases.length - index));
    text += block;
  }
  return ended(text);
}

/** Cases are left out to stay within `mostBytes`; the result and the totals never are. It needs only notable and judged cases. */
export function renderMarkdown(evidence: Evidence, lang: Language, mostBytes: number = MARKDOWN_BYTES): string {
  const { label, moreCases, morePasses } = WORDING[lang];
  const start = opening(evidence, lang);
  const end = `${noticeOf(evidence, lang)}\n`;
  const quoted = {
    title: JUDGING_WORDING[lang].judgedPasses,
    cases: evidence.cases.filter(isJudgedPass),
    most: MOST_QUOTED,
    more: () => JUDGING_WORDING[lang].moreQuotations,
    draw: (result: CaseResult) => quotedLines(result, lang),
  };
  // Quotations get what the rest leaves, and at least say where they are.
  const room = mostBytes - Buffer.byteLength(start + section(quoted, 0) + end);
  const draw = (result: CaseResult): string => caseBlock(result, evidence, lang);
  const looks = { title: label.needsALook, cases: evidence.cases.filter(needsALook), more: morePasses, draw };
  const { newFailures, knownFailures, moreKnown } = BASELINE_WORDING[lang];
  const known = {
    title: knownFailures,
    cases: evidence.cases.filter(isKnown),
    more: moreKnown,
    draw: (result: CaseResult) => knownLine(result, lang),
  };
  const failures = {
    title: evidence.baseline ? newFailures : label.notPassed,
    cases: notPassed(evidence.cases),
    more: moreCases,
    draw,
  };
  // However many cases failed, known failures and passes that rest on a flag or a review keep a share.
  const others = (left: number): string => {
    const listed = section(known, left - Buffer.byteLength(section(looks, left / 2)));
    return listed + section(looks, left - Buffer.byteLength(listed));
  };
  const failed = section(failures, room - Buffer.byteLength(others(room / 4)));
  const listed = start + failed + others(room - Buffer.byteLength(failed));
  return listed + section(quoted, mostBytes - Buffer.byteLength(listed + end)) + end;
}
