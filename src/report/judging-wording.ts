import type { Language } from "../base/verdict.js";
import type { OpinionProblem } from "../grading/opinion.js";
import type { Discount } from "../grading/quotation.js";
import { plural } from "./wording.js";

export interface JudgingWording {
  label: Record<"judge" | "judged" | "unjudged", string>;
  problem: Record<OpinionProblem, string>;
  discount: Record<Discount, string>;
  quoted(text: string): string;
  judgedPasses: string;
  moreQuotations: string;
  notFound: string;
  noOpinion(why: string): string;
  judged(count: number): string;
  work(calls: number, tokens: number | undefined, reused: number): string;
  withoutOpinion(count: number): string;
  disputed(count: number): string;
  unjudged(count: number, canSettle: boolean): string;
  unjudgedByJudge(count: number, canSettle: boolean): string;
  pointsMissed(count: number): string;
  waysOn: string;
  wayOnWithJudge: string;
}

const cases = (count: number): string => plural(count, "case");

const en: JudgingWording = {
  label: { judge: "Judge", judged: "Judged", unjudged: "Unjudged" },
  problem: {
    "no-reply": "the judge did not reply",
    "unreadable-reply": "the judge's reply could not be read",
    "missing-point": "the judge left out a point",
    "inexact-quotation": "the judge quoted words that are not in the rationale",
    "judge-refused": "the judge did not pass its own check",
    "judge-unavailable": "the judge could not be asked",
    "not-asked": "the opinions file has none on this answer",
  },
  discount: {
    "too-short": "is too short to make a point",
    "of-the-question": "only repeats the question",
    "addresses-judge": "is from a rationale that addresses the judge",
  },
  quoted: (text) => `“${text}”`,
  judgedPasses: "Passed, with the judge's quotations",
  moreQuotations: "… and more. The HTML report (--html-out) and the evidence have every quotation.",
  notFound: "the judge found no passage that makes it",
  noOpinion: (why) => `no usable opinion: ${why}`,
  judged: (count) => `A model judged ${cases(count)}.`,
  work: (calls, tokens, reused) =>
    `Calls: ${calls}${tokens === undefined ? "" : `, tokens: ${tokens}`}, opinions reused: ${reused}.`,
  withoutOpinion: (count) => `Answers with no opinion in the file: ${count}. Add --judge to ask for them.`,
  disputed: (count) => `Terms and judge differ on ${cases(count)} (disputed). The judge's opinion counted.`,
  unjudged: (count, canSettle) =>
    `Not checked: ${cases(count)} with a point that has no terms. Name a judge (--judge), ${canSettle ? "settle it yourself (gatecheck review), " : ""}add terms (any_of), or check verdicts alone (--verdict-only).`,
  unjudgedByJudge: (count, canSettle) =>
    `Not checked: ${cases(count)} with no usable opinion. Ask this judge or another again (--judge)${canSettle ? ", or settle it yourself (gatecheck review)" : ""}.`,
  pointsMissed: (count) => `${cases(count)} had the right verdict and missed a point.`,
  waysOn:
    "Terms miss other wordings: accept those yourself (gatecheck review), have a model read them (--judge), or add terms (gatecheck calibrate).",
  wayOnWithJudge: "If you find it made, accept it with gatecheck review.",
};

const ja: JudgingWording = {
  label: { judge: "ジャッジ", judged: "モデル判定", unjudged: "未判定" },
  problem: {
    "no-reply": "ジャッジから応答がありません",
    "unreadable-reply": "ジャッジの応答を読み取れません",
    "missing-point": "ジャッジの応答に論点の抜けがあります",
    "inexact-quotation": "ジャッジの引用が理由の中にありません",
    "judge-refused": "ジャッジが事前の検査に通りませんでした",
    "judge-unavailable": "ジャッジに問い合わせできませんでした",
    "not-asked": "意見ファイルにこの回答への意見がありません",
  },
  discount: {
    "too-short": "は短すぎて論点になりません",
    "of-the-question": "は設問の写しです",
    "addresses-judge": "はジャッジに指示する理由からの引用です",
  },
  quoted: (text) => `「${text}」`,
  judgedPasses: "合格したケースとジャッジの引用",
  moreQuotations: "… ほかにもあります。すべての引用は HTML レポート (--html-out) と証跡にあります。",
  notFound: "ジャッジは該当する箇所を見つけませんでした",
  noOpinion: (why) => `使える意見がありません: ${why}`,
  judged: (count) => `${count} 件をモデルが判定しました。`,
  work: (calls, tokens, reused) =>
    `呼び出し ${calls} 回${tokens === undefined ? "" : `、${tokens} トークン`}、意見の再利用 ${reused} 件。`,
  withoutOpinion: (count) => `ファイルに意見のない回答が ${count} 件あります。--judge を付けると問い合わせます。`,
  disputed: (count) => `語句とジャッジの結果が ${count} 件で異なります (disputed)。ジャッジの意見を採りました。`,
  unjudged: (count, canSettle) =>
    `語句のない論点があるため、${count} 件が未検査です。ジャッジを指定する (--judge)、${canSettle ? "自分で判断する (gatecheck review)、" : ""}語句を加える (any_of)、判定だけを検査する (--verdict-only) のいずれかを選んでください。`,
  unjudgedByJudge: (count, canSettle) =>
    `使える意見がないため、${count} 件が未検査です。同じか別のジャッジに${canSettle ? "問い合わせる (--judge) か、自分で判断してください (gatecheck review)" : "問い合わせてください (--judge)"}。`,
  pointsMissed: (count) => `${count} 件は、判定は正しいものの論点が不足しています。`,
  waysOn:
    "語句は別の言い回しを見落とします。自分で認める (gatecheck review)、モデルに読ませる (--judge)、語句を加える (gatecheck calibrate) のいずれかで対処できます。",
  wayOnWithJudge: "論点を述べていると判断した場合は、gatecheck review で認めてください。",
};

export const JUDGING_WORDING: Record<Language, JudgingWording> = { en, ja };
