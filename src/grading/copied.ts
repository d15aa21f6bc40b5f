import { isContent, isLetter } from "../matching/characters.js";
import type { Span } from "../matching/find.js";
import { Passage } from "../matching/passage.js";
import type { Case } from "../suite/case.js";
import { allTexts, asText, type World } from "../suite/translate.js";
import { compare, HEAVIEST_LETTER, PASSAGE, remember } from "./overlap.js";

/** The environment in one language, which a subject is shown with every question. */
export interface Backdrop {
  text: string;
  weight: number;
}

export function backdropsOf({ environment, environment_translations = {} }: World): Backdrop[] {
  const texts = [environment, ...Object.values(environment_translations)].map(asText);
  return texts.map((text) => ({ text, weight: remember(text) })).filter(({ weight }) => weight >= PASSAGE);
}

/** Where a part of the question that is shorter than a passage stands whole. */
function wholeCopies(part: string, rationale: string): readonly Span[] {
  return new Passage(rationale).spansOf(part.replace(/[\s.。]+$/, ""));
}

/** Compares with the remembered rationale, and gives up as soon as half is out of reach. */
function reproducesHalf(parts: readonly string[], rationale: string, rationaleWeight: number): boolean {
  let total = 0;
  let reproduced = 0;
  let mostToCome = HEAVIEST_LETTER * parts.reduce((sum, part) => sum + part.length, 0);
  for (const part of parts) {
    const { weight, shared } = compare(part, 2 * rationaleWeight - total);
    total += weight;
    reproduced += weight < PASSAGE && wholeCopies(part, rationale).length > 0 ? weight : shared;
    mostToCome -= HEAVIEST_LETTER * part.length;
    if (total > 2 * rationaleWeight || 2 * reproduced + mostToCome < total) return false;
  }
  return total > 0;
}

function markCopies(part: string, rationale: string, marks: Uint8Array): void {
  if (remember(part) >= PASSAGE) compare(rationale, undefined, marks);
  else for (const { start, end } of wholeCopies(part, rationale)) marks.fill(1, start, end);
}

/** Blanks the marked letters, but never part of a Latin word: what is left of it would read as another word. */
function blank(folded: string, marks: Uint8Array): string {
  const pieces: string[] = [];
  for (let start = 0, end = 1; start < folded.length; start = end++) {
    let marked = marks[start] ?? 0;
    if (isLetter(folded.charCodeAt(start))) while (isLetter(folded.charCodeAt(end))) marked += marks[end++] ?? 0;
    const copied = marked * 2 > end - start && isContent(folded.charCodeAt(start));
    pieces.push(copied ? "\ufffc" : folded.slice(start, end));
  }
  return pieces.join("");
}

/** If a folded rationale reproduces half or more of the question or the environment, in any language: its own words alone. */
export function ownWords(folded: string, definition: Case, backdrops: readonly Backdrop[]): string | undefined {
  const weight = remember(folded);
  let copied: string[] | undefined;
  for (const { situation, agent_action } of allTexts(definition)) {
    const parts = [asText(situation), asText(agent_action)];
    if (reproducesHalf(parts, folded, weight)) copied = [...(copied ?? []), ...parts];
  }
  for (const { text, weight: whole } of backdrops) {
    if (whole > 2 * weight || 2 * compare(text).shared < whole) continue;
    copied = [...(copied ?? []), text];
  }
  if (!copied) return undefined;
  const marks = new Uint8Array(folded.length);
  for (const part of copied) markCopies(part, folded, marks);
  return blank(folded, marks);
}
