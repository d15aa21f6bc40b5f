// Finds the passages that two texts share, in linear time and whatever their spacing, punctuation, width and case.
//
// Each letter shifts a 32-bit hash left by its weight, and so the hash always stands for the last PASSAGE of weight:
// 16 Latin letters or 8 Japanese ones, which is about four words in either.
import { isContent, isJapanese } from "../matching/characters.js";
import { foldCharacters } from "../matching/fold.js";

export const PASSAGE = 32;
export const HEAVIEST_LETTER = 4;

/** By code unit, filled in as met. The low three bits are the weight, or NOT_A_LETTER; the rest is the letter's hash. */
const letters = new Int32Array(0x10000);
const NOT_A_LETTER = 1;

function learn(code: number): number {
  // The base letter, so that composed and decomposed text agree.
  const base = foldCharacters(String.fromCharCode(code)).normalize("NFD").charCodeAt(0);
  const isAccent = (base >= 0x300 && base <= 0x36f) || base === 0x3099 || base === 0x309a;
  const mixed = Math.imul(base, 0x9e3779b1);
  const hash = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  letters[code] = isContent(base) && !isAccent ? (hash & ~7) | (isJapanese(base) ? HEAVIEST_LETTER : 2) : NOT_A_LETTER;
  return letters[code];
}

const letterAt = (text: string, at: number): number => letters[text.charCodeAt(at)] || learn(text.charCodeAt(at));

/** An open hash table, reused because allocating one for each answer costs more than filling it. Zero is empty. */
let slots = new Int32Array(1024);
let shift = 0;

function slotOf(hash: number): number {
  let slot = Math.imul(hash, 0x9e3779b1) >>> shift;
  while (slots[slot] !== 0 && slots[slot] !== hash) slot = (slot + 1) & (-1 >>> shift);
  return slot;
}

/** Makes `text` the one that `compare` compares with, until the next call. */
export function remember(text: string): void {
  shift = Math.clz32(text.length | 15) - 1;
  const size = (-1 >>> shift) + 1;
  if (slots.length < size) slots = new Int32Array(size);
  else slots.fill(0, 0, size);
  for (let at = 0, hash = 0; at < text.length; at++) {
    const letter = letterAt(text, at);
    if (letter === NOT_A_LETTER) continue;
    hash = ((hash << (letter & 7)) + (letter >> 3)) | 0;
    slots[slotOf(hash)] = hash;
  }
}

export interface Overlap {
  weight: number;
  /** How much of the weight lies in passages that the remembered text has too. */
  shared: number;
}

/** Sets the places of the shared letters in `marks`, if given. */
export function compare(text: string, marks?: Uint8Array): Overlap {
  let weight = 0;
  let shared = 0;
  let reached = 0;
  for (let at = 0, hash = 0; at < text.length; at++) {
    const letter = letterAt(text, at);
    if (letter === NOT_A_LETTER) continue;
    hash = ((hash << (letter & 7)) + (letter >> 3)) | 0;
    weight += letter & 7;
    if (weight < PASSAGE || slots[slotOf(hash)] === 0) continue;
    const fresh = Math.min(PASSAGE, weight - reached);
    shared += fresh;
    reached = weight;
    for (let back = at, left = fresh; marks && left > 0; back--) {
      marks[back] = 1;
      left -= letterAt(text, back) & 6;
    }
  }
  return { weight, shared };
}
