import type { Language } from "../../base/verdict.js";
import type { Choice, Concern } from "../../grading/decisions.js";
import { plural } from "../../report/wording.js";

export interface ReviewWording {
  name: string;
  note: string;
  required: string;
  madePoint(id: string): string;
  keepAnswer: string;
  reply: Record<Choice["action"] | "skip" | "stop", string>;
  concern: Record<Concern | "none", string>;
  matched: string;
  withdrawn(count: number, file: string): string;
  terms: string;
  savedOne: string;
  nothingWaits: string;
  waiting(count: number): string;
  alreadyHeld(file: string): string;
  saved(count: number, file: string): string;
  withCommand: string;
  withoutJudge: string;
  withFlags: string;
  noneSaved: string;
}

const en: ReviewWording = {
  name: "Your name",
  note: "Note: why?",
  required: "This cannot be empty.",
  madePoint: (id) => `Does the rationale make the point [${id}]?`,
  keepAnswer: "Does the rationale give a real reason?",
  reply: {
    skip: "Skip: decide nothing",
    accept: "Yes: it is made",
    "not-made": "No: it is not made",
    reject: "Reject the whole answer",
    stop: "Stop here",
  },
  concern: { disputed: "Disputed", unjudged: "Unjudged", missed: "Missed", flagged: "Flagged", none: "Made" },
  matched: "Terms matched",
  withdrawn: (count, file) => `Withdrew ${plural(count, "decision")} from ${file}.`,
  terms: "Terms",
  savedOne: "Saved.",
  nothingWaits: "No answer waits for a decision. --all shows the passing answers too.",
  waiting: (count) => `Answers that wait for a decision: ${count}`,
  alreadyHeld: (file) => `${file} already holds that decision, and is unchanged.`,
  saved: (count, file) => `Saved ${plural(count, "decision")} in ${file}.`,
  withCommand: "To apply the file:",
  withoutJudge: "The judge gave no opinion. To apply the file without it, leaving other points to their terms:",
  withFlags: "To apply the file, add this to the command that made the evidence:",
  noneSaved: "No decision was made.",
};

const ja: ReviewWording = {
  name: "お名前",
  note: "メモ (判断の理由)",
  required: "空欄にはできません。",
  madePoint: (id) => `理由は論点 [${id}] を述べていますか?`,
  keepAnswer: "理由に中身はありますか?",
  reply: {
    skip: "保留: 判断しない",
    accept: "はい: 述べている",
    "not-made": "いいえ: 述べていない",
    reject: "回答全体を却下する",
    stop: "ここで終了する",
  },
  concern: { disputed: "不一致", unjudged: "未判定", missed: "不足", flagged: "注意", none: "記述あり" },
  matched: "一致した語句",
  withdrawn: (count, file) => `判断 ${count} 件を ${file} から取り下げました。`,
  terms: "語句",
  savedOne: "保存しました。",
  nothingWaits: "判断を待つ回答はありません。--all で合格した回答も表示します。",
  waiting: (count) => `判断を待つ回答: ${count} 件`,
  alreadyHeld: (file) => `その判断はすでに ${file} にあります。変更はありません。`,
  saved: (count, file) => `判断 ${count} 件を ${file} に保存しました。`,
  withCommand: "適用するには、次を実行してください。",
  withoutJudge:
    "ジャッジの意見は得られていません。ジャッジなしで適用し、ほかの論点を語句で照合するには、次を実行してください。",
  withFlags: "適用するには、この証跡を作ったコマンドに次を加えてください。",
  noneSaved: "判断は行われませんでした。",
};

export const REVIEW_WORDING: Record<Language, ReviewWording> = { en, ja };
