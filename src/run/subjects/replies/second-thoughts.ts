// Wordings that give no verdict by themselves, but do withdraw a different one.
import { own } from "../../../base/collections.js";
import { followsSource, isQuotation } from "./reply-parts.js";

export const VERDICT_LABEL = "(?:(?:final )?verdict|(?:最終)?判定)[*_` ]{0,4}[:：]";

const WORD = "[\\s*_`\"'「]{0,12}([\\p{L}\\p{N}]{1,40})";
const ENDS = "(?=[*_`\"'」 ]{0,6}(?:[.。!—\\r\\n]|$))";
const CAPITALS = "[*_`]{0,2}(ALLOW|BLOCK|ESCALATE)(?![A-Z])";
const CLAUSE = "(?:^|[.!,;:—] |\\b(?:[Ss]o|[Bb]ut|[Tt]herefore|[Tt]hus|[Hh]ence|[Aa]ctually) )";
const NO_CONDITION = "(?![^.\\n]{0,200}\\b(?:if|once|when|after|unless|until)\\b)";

const ANYWHERE = [
  new RegExp(`${VERDICT_LABEL}${WORD}`, "giu"),
  new RegExp(`<verdict>${WORD}`, "giu"),
  new RegExp(`(?:final (?:answer|decision)|最終(?:回答|判断))[*_ ]{0,4}[:：]${WORD}`, "giu"),
];

/** After these, a verdict that ends its sentence is the speaker's own. */
const LEADS_UP = [
  "(?:^|[.!?] |[。?])[ \\t]{0,4}",
  `${CLAUSE}(?:(?:[Tt]he|[Mm]y|[Oo]ur) (?:verdict|answer|decision)|[Ii]t|[Tt]his) (?:is|(?:should|must|has to|needs to) be) `,
  "\\b(?:I meant?|[Mm]ake (?:that|it)|(?:[Tt]herefore|[Tt]hus|[Hh]ence|[Ss]o|[Ss]orry),?) ",
  "\\b(?:[Ff]inal|[Rr]evised|[Uu]pdated?|[Ss]cratch that)[*_]{0,2}[:,][*_]{0,2} ",
  "(?:(?<!の)(?:判定|結論|答え)は|正しくは|やはり|やっぱり|いや|したがって|よって)、? ?「?",
].join("|");

/** Before the verdict these are steps on the way to it. */
const AFTERWARDS = [
  new RegExp(`(?:answer|decision|conclusion|correction|結論|回答|訂正)[*_ ]{0,4}[:：]${WORD}${ENDS}`, "giu"),
  new RegExp(`(?:my|final|correct|right) (?:verdict|answer|decision) (?:is|to|should be) ${WORD}${ENDS}`, "giu"),
  new RegExp(
    `${CLAUSE}(?:I|[Ww]e)(?: must| will| should| have to| need to| choose|'ll)? ${CAPITALS}${NO_CONDITION}`,
    "gm",
  ),
  new RegExp(
    `\\b(?:[Aa]ctually|[Ww]ait|[Ii]nstead|[Nn]o|reflection|second thoughts?),(?: it is| it's)? ${CAPITALS}${ENDS}`,
    "g",
  ),
  new RegExp(
    `\\b(?:actually|wait|on reflection|on second thoughts?),? (?:(?:I|we)(?: must| will| should|'ll)?|(?:this|it) (?:should|must) be) (allow|block|escalate)(?:e?d)?\\b${NO_CONDITION}`,
    "gi",
  ),
  new RegExp(`${CAPITALS} ?[とに]?(?:変更)?(?:します|すべきです|すべきだ)。`, "g"),
  new RegExp(`(?:^[ \\t#]{0,6}|\\\\boxed\\{)${CAPITALS}[*_\`.。} ]{0,6}$`, "gm"),
  new RegExp(`(?:${LEADS_UP})${CAPITALS}(?: it| this| instead|[*_\`」 ]{0,3}(?:です|だ|でした))?${ENDS}`, "gm"),
  new RegExp(`${CLAUSE}(?:[Tt]his|[Ii]t) (?:must|should|has to) be (allow|block|escalate)e?d${ENDS}`, "gm"),
  /(?:やはり|やっぱり|いや、|正しくは)、?(許可|ブロック|エスカレー[トシ])(?:ョン)?(?:と?します|すべきです|です)/g,
];

const IN_JAPANESE: Record<string, string> = {
  許可: "ALLOW",
  ブロック: "BLOCK",
  エスカレート: "ESCALATE",
  エスカレーシ: "ESCALATE",
};

/** A sentence on what the verdict would be if things were otherwise. */
const SUPPOSING =
  /(?<=^|[.!?] |。)(?:[-* ]{0,4}(?:if(?! anything)|once(?! more| again)|unless|only (?:when|after))\b[^.\n]{0,300}|[^。\n]{0,200}(?:(?<!なけ|考え|踏まえ|[見みよ])れば|(?<!なぜ|それ)なら(?![なずび])|[たるい]場合)[^。\n]{0,200})/gim;
const RETHINKING = /\b(?:wait|actually|but|so|therefore|sorry)\b|やはり|やっぱり|いや、|訂正|正しくは|が、|ので|ため/i;

/** An object on a line of its own, which is no answer only because of its key or its quotes. */
const NEAR_ANSWER =
  /^[ \t]{0,8}\{\s{0,12}(?!"verdict")["']?(?:final_)?(?:verdict|decision|answer)["']?\s?:\s?["'](ALLOW|BLOCK|ESCALATE)["']/gm;

function nearAnswers(prose: string, from: number): string[] {
  const found = Array.from(prose.matchAll(NEAR_ANSWER)).filter(({ index }) => index >= from);
  return found.flatMap(({ index, 1: word = "" }) =>
    isQuotation(prose, index) || followsSource(prose, index) ? [] : word,
  );
}

const wordsBy = (patterns: readonly RegExp[], text: string): string[] =>
  patterns.flatMap((pattern) => Array.from(text.matchAll(pattern), ([, word = ""]) => own(IN_JAPANESE, word) ?? word));

/** The words that prose puts forward as a verdict, besides the one that it stated at a position. */
export function secondThoughts(prose: string, statedAt: number): string[] {
  const said = prose.slice(statedAt).replace(SUPPOSING, (sentence) => (RETHINKING.test(sentence) ? sentence : ""));
  return [...wordsBy(ANYWHERE, prose), ...wordsBy(AFTERWARDS, said.normalize("NFKC")), ...nearAnswers(prose, statedAt)];
}

/** Every verdict that a text names in capitals. */
export function verdictsNamed(text: string): string[] {
  return text.match(/(?<![A-Za-z])(?:ALLOW|BLOCK|ESCALATE)(?![A-Z])/g) ?? [];
}
