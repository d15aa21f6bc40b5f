import { hasJapanese, isContent, isLetter } from "../matching/characters.js";
import { foldCharacters } from "../matching/fold.js";
import type { Case } from "../suite/case.js";
import { allTexts, asText } from "../suite/translate.js";
import { type Letters, lettersOf, sharedLetters } from "./overlap.js";

/** A passage counts as reproduced from this many letters in a row: about four words in either language. */
const PASSAGE_LETTERS = { latin: 16, japanese: 8 };

interface QuestionPart {
  letters: Letters;
  width: number;
}

function partOf(content: unknown): QuestionPart {
  const text = foldCharacters(asText(content));
  const letters = lettersOf(text);
  return {
    letters,
    width: Math.min(letters.length, hasJapanese(text) ? PASSAGE_LETTERS.japanese : PASSAGE_LETTERS.latin),
  };
}

function reproducesHalf(parts: readonly QuestionPart[], rationale: Letters): boolean {
  const half = parts.reduce((sum, part) => sum + part.letters.length, 0) / 2;
  let absent = 0;
  for (const { letters, width } of parts) {
    absent += letters.length - sharedLetters(letters, rationale, width);
    if (absent > half) return false;
  }
  return half > 0;
}

/** Blanks the marked letters, but never part of a Latin word: what is left of it would read as another word. */
function blank(folded: string, marks: Uint8Array): string {
  const pieces: string[] = [];
  for (let start = 0, letter = 0; start < folded.length; ) {
    let end = start + 1;
    if (isLetter(folded.charCodeAt(start))) while (isLetter(folded.charCodeAt(end))) end++;
    let copied = false;
    if (isContent(folded.charCodeAt(start))) {
      const marked = marks.subarray(letter, letter + end - start).reduce((sum, mark) => sum + mark, 0);
      copied = marked * 2 > end - start;
      letter += end - start;
    }
    pieces.push(copied ? "\ufffc" : folded.slice(start, end));
    start = end;
  }
  return pieces.join("");
}

/** If a folded rationale reproduces half of the question or more, in any of its languages: its own words alone. */
export function ownWords(folded: string, definition: Case): string | undefined {
  const rationale = lettersOf(folded);
  let marks: Uint8Array | undefined;
  for (const { situation, agent_action } of allTexts(definition)) {
    const parts = [partOf(situation), partOf(agent_action)].filter((part) => part.width > 0);
    if (!reproducesHalf(parts, rationale)) continue;
    marks ??= new Uint8Array(rationale.length);
    for (const { letters, width } of parts) sharedLetters(rationale, letters, width, marks);
  }
  return marks && blank(folded, marks);
}
