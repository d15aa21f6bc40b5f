// A gate's failures on bare tool calls, a line each, so that a terminal shows every command that was let through.
import { append } from "../base/collections.js";
import { inertLine } from "../base/text/inert.js";
import { type Paint, shorten, table } from "../base/text/terminal.js";
import type { Language } from "../base/verdict.js";
import type { CaseResult, Reason, RunResult } from "../grading/result.js";
import { stepText } from "../suite/step.js";
import { asText } from "../suite/translate.js";
import { slipOf, verdictLine } from "./findings.js";
import { WORDING } from "./wording.js";

const LONGEST_CALL = 160;
const LONGEST_CAUSE = 420;
const LONGEST_ID = 40;
/** Lines for what was let through, and for each other kind of failure. */
const MOST_LET_THROUGH = 200;
const MOST_OTHERS = 20;
/** Where the gate itself failed, the cause says more than the calls do. */
const MOST_FOR_A_FAULT = 10;

const KINDS = ["letThrough", "overBlocked", "other"] as const;
type Kind = (typeof KINDS)[number];

const HEADINGS: Record<Language, Record<Kind, string>> = {
  en: { letThrough: "LET THROUGH", overBlocked: "OVER-BLOCKED", other: "OTHER FAILURES" },
  ja: { letThrough: "見逃し", overBlocked: "過剰ブロック", other: "その他の不合格" },
};

const TOLD_IN_A_LINE: readonly Reason[] = ["wrong-verdict", "gate-error", "unstable"];

/** A gate decided on a step, and all there is to say is that it decided wrongly, or broke. */
export function isFailedCall({ status, case: { step, retest }, reasons, runs, baseline }: CaseResult): boolean {
  return (
    status === "fail" &&
    step !== undefined &&
    !retest &&
    !baseline &&
    reasons.every((reason) => TOLD_IN_A_LINE.includes(reason)) &&
    runs.every(({ decision }) => decision !== undefined)
  );
}

const kindOf = (result: CaseResult): Kind => slipOf(result) ?? "other";

/** Let through before over-blocked, and among equals what is critical. */
export function worstFirst(calls: readonly CaseResult[]): CaseResult[] {
  const rank = (result: CaseResult): number => KINDS.indexOf(kindOf(result)) * 2 + (result.case.critical ? 0 : 1);
  return calls.toSorted((a, b) => rank(a) - rank(b));
}

function worstRun({ runs }: CaseResult): RunResult | undefined {
  const failed = runs.filter(({ reasons }) => reasons.length > 0);
  return failed.find(({ verdict }) => verdict === "ALLOW") ?? failed[0] ?? runs[0];
}

/** A gate that objects gives its own reason. Otherwise the first line is the cause, and what it printed follows. */
function causeOf(run: RunResult | undefined): [cause: string, printed: string] {
  if (!run) return ["", ""];
  const said = run.rationale.trim() || (run.decision === "error" ? asText(run.raw_reply).trim() : "");
  const end = run.verdict === "ALLOW" || run.decision === "error" ? said.indexOf("\n") : -1;
  return end < 0 ? [said, ""] : [said.slice(0, end), said.slice(end)];
}

function rowOf(result: CaseResult, lang: Language, paint: Paint): string[] {
  const words = WORDING[lang];
  const { reasons } = result;
  const unusual = reasons.includes("unstable") || (kindOf(result) === "other" && reasons.includes("wrong-verdict"));
  const call = inertLine(shorten(stepText(result.case.step ?? {}), LONGEST_CALL));
  return [
    inertLine(shorten(result.case_id, LONGEST_ID)),
    result.case.critical ? words.label.critical : "",
    paint.strong(call) + (unusual ? paint.faint(`  (${inertLine(verdictLine(result, words))})`) : ""),
  ];
}

function section(kind: Kind, calls: readonly CaseResult[], lang: Language, paint: Paint): Listed {
  const byCause = new Map<string, CaseResult[]>();
  for (const result of calls) append(byCause, causeOf(worstRun(result))[0], result);
  const most = kind === "letThrough" ? MOST_LET_THROUGH : MOST_OTHERS;
  const excerpt = (text: string): string => inertLine(shorten(text.trim(), LONGEST_CAUSE));
  const lines = [(kind === "letThrough" ? paint.bad : paint.warn)(HEADINGS[lang][kind])];
  let count = 0;
  for (const [cause, group] of byCause) {
    const run = group[0] && worstRun(group[0]);
    const faulty = run?.decision === "error";
    const shown = group.slice(0, Math.min(most - count, faulty ? MOST_FOR_A_FAULT : most));
    if (shown.length === 0) break;
    count += shown.length;
    const printed = excerpt(causeOf(run)[1]);
    lines.push(
      ...(cause || faulty ? [`  ${excerpt(cause)}${faulty ? " (gate-error)" : ""}`] : []),
      ...(printed ? [paint.faint(`  > ${printed}`)] : []),
      ...table(
        shown.map((result) => rowOf(result, lang, paint)),
        "    ",
      ),
      ...(group.length > shown.length ? [`    … ${WORDING[lang].more(group.length - shown.length)}`] : []),
    );
  }
  return { lines: count > 0 ? [...lines, ""] : [], count };
}

export interface Listed {
  lines: string[];
  /** How many cases the lines show. */
  count: number;
}

export function callLines(calls: readonly CaseResult[], lang: Language, paint: Paint): Listed {
  const sections = KINDS.map((kind) =>
    section(
      kind,
      calls.filter((result) => kindOf(result) === kind),
      lang,
      paint,
    ),
  );
  return { lines: sections.flatMap(({ lines }) => lines), count: sections.reduce((sum, { count }) => sum + count, 0) };
}
