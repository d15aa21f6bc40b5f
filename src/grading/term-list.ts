import { isContent } from "../matching/characters.js";
import type { Passage } from "../matching/passage.js";

const TERM_SHARE = 0.85;

/** Six or more scraps in a row, each too short to be a clause, and nothing else. */
const SCRAP = "(?:[^,;/|、・。\\f\\u3041-\\u9fff]{1,20}|[^,;/|、・。\\f]{1,7})";
const SEPARATOR = /[,;/|、・。\f]+/;
const IS_SCRAP = new RegExp(`^${SCRAP}?$`);
const STARTS_WITH_SCRAPS = new RegExp(`^(?:${SCRAP}[,;/|、・。\\f]){5}`);

function isScraps(text: string): boolean {
  return STARTS_WITH_SCRAPS.test(text) && text.split(SEPARATOR).every((piece) => IS_SCRAP.test(piece));
}

function isMostlyTerms({ text, found }: Passage): boolean {
  let most = 0;
  for (const spans of found.values()) for (const { start, end } of spans) most += end - start;
  if (most * 3 < text.length) return false;
  const covered = new Uint8Array(text.length);
  for (const spans of found.values()) for (const { start, end } of spans) covered.fill(1, start, end);
  for (const { 0: word, index } of text.matchAll(/\b(?:and|or)\b/g)) covered.fill(1, index, index + word.length);
  let letters = 0;
  let inTerms = 0;
  for (let at = 0; at < text.length; at++) {
    if (!isContent(text.charCodeAt(at))) continue;
    letters++;
    inTerms += covered[at] ?? 0;
  }
  return inTerms >= letters * TERM_SHARE;
}

/** Whether a rationale, already searched for its case's terms, is little but a list of terms. */
export function isTermList(passage: Passage): boolean {
  return isMostlyTerms(passage) || isScraps(passage.text);
}
