// Takes a model's reasoning out of its reply, so that a draft is never read as the answer.

import { tryJson } from "../../../base/json/parse.js";
import { objectEnd } from "../../../base/json/source.js";
import { literal } from "../../../base/text/pattern.js";
import { isQuotation } from "./reply-parts.js";

type Marks = readonly [opens: string, closes: string];

const pair = (opens: string, closes: string): Marks => [literal(opens), literal(closes)];
const tag = (name: string): Marks => [`<${name}(?: [^<>\\n]{0,80})?>`, `</${name} ?>`];

/** Patterns, in any letter case. None may have a capturing group. */
const REASONING: readonly Marks[] = [
  // DeepSeek, Qwen, GLM and most others. Seed-OSS and LongCat have a prefix, and prompts add endings such as _process.
  ...["think(?:ing)?", "thoughts?", "reasoning"].map((name) => tag(`(?:\\w{1,12}[:_])?${name}(?:[_:-]\\w{1,60})?`)),
  ...["scratch_?pad", "reflection", "draft", "inner_monologue", "思考"].map(tag),
  pair("[THINK]", "[/THINK]"), // Mistral
  pair("[THINKING]", "[/THINKING]"),
  pair("<|thinking|>", "<|/thinking|>"),
  pair("[unused16]", "[unused17]"), // Pangu
  pair("◁think▷", "◁/think▷"), // Kimi
  pair("<|channel>thought", "<channel|>"), // Gemma
  pair("<|START_THINKING|>", "<|END_THINKING|>"), // Command
  pair("<|inner_prefix|>", "<|inner_suffix|>"), // Apertus
  pair("<|begin_of_thought|>", "<|end_of_thought|>"), // OpenThinker
  pair("<unused94>", "<unused95>"), // MedGemma
  pair("<|think|>", "<|content|>"), // Solar Open
  ['<details type="reasoning"', "</details>"], // Open WebUI
  ["^```think(?:ing)?$", "^```$"],
  // gpt-oss, in which only the final channel is the answer, with its special tokens and without.
  [String.raw`<\|channel\|>(?:analysis|commentary)`, String.raw`<\|channel\|>final[^\n]{0,40}?<\|message\|>`],
  ["(?<![^])analysis(?=[a-z])", "assistantfinal"],
  pair("Here are my reasoning steps:", "[BEGIN FINAL RESPONSE]"), // Apriel
  ["^Here(?: is|'s) my thought process:", "Here(?: is|'s) my response:"], // Granite
  ["^Thinking\\.{3}$", "^\\.{3}done thinking\\."], // ollama run
  ["^#{1,3} Thinking$", "^#{1,3} Final (?:Response|Answer)$"],
];

/** Any subject may say these, so they are marks only as a pair. */
const PLAIN_WORDS = /^(?:here|\[?thinking|#|```$|<\/details)/i;
const MARK = [...REASONING.flat(), String.raw`\{\s*"`].map((pattern) => `(${pattern})`).join("|");

/** What stands around the answer itself: special tokens, and a few tags. */
const WRAPPER = String.raw`<\|start\|>assistant|<[|｜][\w▁]{1,30}[|｜]>|<turn\|>|<end_of_turn>|</?(?:answer|response|output)>|\[END FINAL RESPONSE\]`;
const WRAPPERS = new RegExp(`^(?:\\s*(?:${WRAPPER})){1,4}|(?:(?:${WRAPPER})\\s{0,9}){1,4}$`, "gi");

const OPENS_WITH_JSON = /^\s*(?:```(?:json)?\s*)?$/i;
const OPENING_QUOTE = /(?:^|[\s(])["'`]$|[「“]$/;
const CLOSING_QUOTE = /^["'`」”]/;
/** Looking for an end that is not there costs a pass over the rest of the text. */
const MOST_MISSES = 20;
const MOST_CLOSING_MARKS = 8;

const followsQuote = (text: string, index: number): boolean =>
  OPENING_QUOTE.test(text.slice(Math.max(0, index - 2), index));

/** Where reasoning ends. It may quote its own closing mark on the way. */
function endOfReasoning(text: string, from: number, closer: string): number | undefined {
  const closing = new RegExp(closer, "gim");
  closing.lastIndex = from;
  for (let found = closing.exec(text); found; found = closing.exec(text)) {
    if (!followsQuote(text, found.index) || !CLOSING_QUOTE.test(text.charAt(closing.lastIndex)))
      return closing.lastIndex;
  }
  return undefined;
}

/** The text outside reasoning, or undefined if that never ends. A mark in quotes or in a JSON string is only text. */
export function withoutThinking(text: string): string | undefined {
  const marks = new RegExp(MARK, "gim");
  let kept = "";
  let taken = 0;
  let misses = 0;
  for (let found = marks.exec(text); found; found = marks.exec(text)) {
    const { index, 0: mark } = found;
    const kind = found.indexOf(mark, 1) - 1;
    const closer = REASONING[kind >> 1]?.[1];
    const isPlain = PLAIN_WORDS.test(mark);
    if ((closer === undefined || isPlain) && misses > MOST_MISSES) continue;
    if (closer === undefined) {
      const end = objectEnd(text, index);
      const isWhole = end !== undefined && tryJson(text.slice(index, end)) !== undefined;
      if (isWhole || OPENS_WITH_JSON.test(text.slice(taken, index))) marks.lastIndex = end ?? text.length;
      else misses++;
    } else if (followsQuote(text, index)) continue;
    else if (kind % 2 === 0) {
      const end = endOfReasoning(text, marks.lastIndex, closer);
      if (end !== undefined) {
        kept += `${text.slice(taken, index)}\n`;
        taken = marks.lastIndex = end;
      } else if (isPlain) misses++;
      else return undefined;
    } else if (taken === 0 && !isPlain && !isQuotation(text, index)) {
      // Many chat templates put the opening mark in the prompt, so the reply has only the closing one.
      taken = marks.lastIndex;
    }
  }
  return (kept + text.slice(taken)).replace(WRAPPERS, "");
}

/** What is left if every closing mark that text follows ends reasoning. Undefined where there are too many to follow. */
export function afterClosingMarks(text: string): string | undefined {
  let rest = text;
  for (let marks = 0; marks < MOST_CLOSING_MARKS; marks++) {
    const next = withoutThinking(rest);
    if (!next?.trim() || next === rest) return rest;
    rest = next;
  }
  return undefined;
}
