import { table } from "../../report/columns.js";
import { inertLine } from "../../report/inert.js";
import type { Paint } from "../../report/paint.js";
import { WORDING } from "../../report/wording.js";
import type { Language } from "../../verdict.js";
import type { Rule } from "../rule.js";
import type { Mutation } from "./mutate.js";

interface Words {
  unfired(names: string): string;
  dropped: string;
  negated: string;
  decision(from: string, to: string): string;
  mutants(total: number, survived: number): string;
  advice: string;
}

const WORDS: Record<Language, Words> = {
  en: {
    unfired: (names) => `Rules that no case fired: ${names}`,
    dropped: "rule dropped",
    negated: "condition negated",
    decision: (from, to) => `decision changed from ${from} to ${to}`,
    mutants: (total, survived) => `${total} mutants: ${total - survived} noticed, ${survived} survived`,
    advice: "For each survivor, add a case that passes now and would fail with that change.",
  },
  ja: {
    unfired: (names) => `どのケースでも発火しなかったルール: ${names}`,
    dropped: "ルールを削除",
    negated: "条件を反転",
    decision: (from, to) => `判定を ${from} から ${to} に変更`,
    mutants: (total, survived) => `ミュータント${total}件: 検出 ${total - survived}件、見逃し ${survived}件`,
    advice: "見逃した変更ごとに、今は合格し、その変更で不合格になるケースを追加してください。",
  },
};

function mutationLines({ total, survivors }: Mutation, lang: Language, paint: Paint): string[] {
  const words = WORDS[lang];
  const { status } = WORDING[lang];
  const totals = words.mutants(total, survivors.length);
  if (survivors.length === 0) return [`${paint.good(paint.strong(status.pass))}  ${totals}`];
  const rows = survivors.map(({ rule, change }) => [
    inertLine(rule.name),
    change.kind === "decision" ? words.decision(rule.action, change.to) : words[change.kind],
  ]);
  return [`${paint.bad(paint.strong(status.fail))}  ${totals}`, ...table(rows, "  "), words.advice];
}

/** What follows the report of a policy's run. Empty if there is nothing to say. */
export function renderCoverage(unfired: Rule[], mutation: Mutation | undefined, lang: Language, paint: Paint): string {
  const names = unfired.map((rule) => rule.name).join(", ");
  const lines = [
    ...(unfired.length > 0 ? [paint.warn(inertLine(WORDS[lang].unfired(names)))] : []),
    ...(mutation ? mutationLines(mutation, lang, paint) : []),
  ];
  return lines.length > 0 ? `\n${lines.join("\n")}\n` : "";
}
