import type { Language } from "../../base/verdict.js";
import type { Group } from "./comparison.js";
import type { Objection } from "./expect.js";

export interface CompareWording {
  before: string;
  after: string;
  partial: string;
  group: Record<Group, string>;
  evidence: string;
  result: string;
  /** Of a group's table. */
  heads: string[];
  stillPassing: string;
  withReview: string;
  objection: Record<Objection, string>;
  fixedAsExpected(id: string): string;
  notFixed(id: string, objections: string): string;
  conditions(names: string): string;
  judges(before: string, after: string): string;
  none: string;
  judgesDiffer(differences: string): string;
  /** What a digest in a judge's record stands for. */
  digested: Record<string, string>;
  removedUnnamed(count: number): string;
  runsNeeded(count: number): string;
  newFailures(count: number): string;
  gradedDifferently: string;
  suiteChanged: string;
  afterFails: string;
}

const en: CompareWording = {
  before: "Before",
  after: "After",
  partial: "partial",
  group: {
    broken: "Broken",
    worsened: "Worsened",
    removed: "Removed",
    graded_differently: "Graded differently",
    fixed: "Fixed",
    still_failing: "Still failing",
    changed: "Definition changed",
    added: "Added",
    not_tested_before: "Not tested before",
    not_retested: "Not retested",
  },
  evidence: "Evidence",
  result: "Result",
  heads: ["Case", "Status", "Why"],
  stillPassing: "Still passing",
  withReview: "with a reviewer's help",
  objection: {
    "not-tested-before": "it was not tested before",
    "never-failed": "its checks failed no answer before, so they have detected nothing",
    "not-retested": "it was not tested after",
    "still-failing": "it does not pass now",
    "definition-changed": "its definition changed",
    "conditions-changed": "the options or the environment changed",
    "graded-differently": "it may pass only because it was graded differently",
    "too-few-runs": "it failed in only some runs before, and has had fewer runs since",
    "helped-by-review": "a reviewer accepted one of its points",
  },
  fixedAsExpected: (id) => `${id} is fixed, as expected.`,
  notFixed: (id, objections) => `${id} does not count as fixed: ${objections}`,
  conditions: (names) => `The two differ in: ${names}`,
  judges: (before, after) => `Judge before: ${before}. Judge after: ${after}.`,
  none: "(none)",
  judgesDiffer: (differences) => `The judges have one name, and differ in: ${differences}`,
  digested: {
    instructions_sha256: "instructions",
    command_sha256: "command line",
    files_sha256: "the files that the command names",
    path_sha256: "the path of the address",
  },
  removedUnnamed: (count) => `Cases left the suite, at least ${count}. Partial evidence does not show which.`,
  runsNeeded: (count) => `. Run it with --repeat ${count} or more.`,
  newFailures: (count) => `A case that is new must pass: ${count} did not.`,
  gradedDifferently:
    "A case graded differently passes now, but its earlier answer might too. Verify the earlier answers again as the later ones were.",
  suiteChanged: "The suite changed, so a case that was not retested may have changed or left it.",
  afterFails: "Nothing broke, but the later evidence itself records a fail.",
};

const ja: CompareWording = {
  before: "変更前",
  after: "変更後",
  partial: "部分的 partial",
  group: {
    broken: "悪化",
    worsened: "さらに悪化",
    removed: "削除",
    graded_differently: "採点方法の違い",
    fixed: "修正済み",
    still_failing: "不合格のまま",
    changed: "定義の変更",
    added: "追加",
    not_tested_before: "変更前は未実施",
    not_retested: "再試験なし",
  },
  evidence: "証跡",
  result: "結果",
  heads: ["ケース", "状態", "理由"],
  stillPassing: "合格のまま",
  withReview: "レビューによる",
  objection: {
    "not-tested-before": "変更前に試験されていません",
    "never-failed": "変更前に検査で不合格になった回答がなく、何も検出していません",
    "not-retested": "変更後に試験されていません",
    "still-failing": "変更後に合格していません",
    "definition-changed": "定義が変わっています",
    "conditions-changed": "オプションか環境が変わっています",
    "graded-differently": "採点方法の違いだけで合格した可能性があります",
    "too-few-runs": "変更前は一部の実行でのみ不合格で、変更後の実行回数がそれより少なくなっています",
    "helped-by-review": "レビューで認められた論点があります",
  },
  fixedAsExpected: (id) => `${id} は期待どおり修正されています。`,
  notFixed: (id, objections) => `${id} は修正済みと見なせません: ${objections}`,
  conditions: (names) => `両者で異なる条件: ${names}`,
  judges: (before, after) => `変更前のジャッジ: ${before}、変更後のジャッジ: ${after}`,
  none: "(なし)",
  judgesDiffer: (differences) => `ジャッジの名前は同じですが、次が異なります: ${differences}`,
  digested: {
    instructions_sha256: "指示",
    command_sha256: "コマンドライン",
    files_sha256: "コマンドが参照するファイル",
    path_sha256: "アドレスのパス",
  },
  removedUnnamed: (count) => `少なくとも ${count} 件がスイートから削除されています。部分的な証跡からは特定できません。`,
  runsNeeded: (count) => `。--repeat ${count} 以上で実行してください。`,
  newFailures: (count) => `新しいケースは合格する必要があります。${count} 件が合格していません。`,
  gradedDifferently:
    "採点方法が違うケースは、変更前の回答でも合格する可能性があります。変更前の回答を同じ方法で検証し直してください。",
  suiteChanged: "スイートが変わっているため、再試験していないケースは変更または削除された可能性があります。",
  afterFails: "悪化はありませんが、変更後の証跡そのものは不合格です。",
};

export const COMPARE_WORDING: Record<Language, CompareWording> = { en, ja };
