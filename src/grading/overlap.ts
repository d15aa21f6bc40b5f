import { isContent } from "../matching/characters.js";

/** The letters and digits of a text, so that changed spacing or punctuation does not hide a copy. */
export interface Letters {
  codes: Uint16Array;
  length: number;
}

export function lettersOf(text: string, codes: Uint16Array = new Uint16Array(text.length)): Letters {
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isContent(code)) codes[length++] = code;
  }
  return { codes, length };
}

const BASE = 0x01000193;
let slots = new Int32Array(2048);
let hashes = new Int32Array(1024);

/** Puts the hash of each run of `width` letters into `hashes`, and returns how many there are. */
function hashWindows({ codes, length }: Letters, width: number): number {
  if (hashes.length < length) hashes = new Int32Array(length * 2);
  let leaving = 1;
  for (let step = 0; step < width; step++) leaving = Math.imul(leaving, BASE);
  let hash = 0;
  for (let at = 0; at < length; at++) {
    hash = (Math.imul(hash, BASE) + (codes[at] as number)) | 0;
    if (at >= width) hash = (hash - Math.imul(codes[at - width] as number, leaving)) | 0;
    // Zero marks an empty slot.
    if (at >= width - 1) hashes[at - width + 1] = hash || 1;
  }
  return Math.max(0, length - width + 1);
}

/** The slot that holds a hash, or the empty one where it belongs. */
function slotOf(hash: number, bits: number): number {
  let slot = Math.imul(hash, 0x9e3779b1) >>> (32 - bits);
  while (slots[slot] !== 0 && slots[slot] !== hash) slot = (slot + 1) & ((1 << bits) - 1);
  return slot;
}

/**
 * Counts the letters of `text` that lie in a run of `width` letters which `other` has too, in linear time.
 * Sets their places in `marks`, if given.
 */
export function sharedLetters(text: Letters, other: Letters, width: number, marks?: Uint8Array): number {
  const known = hashWindows(other, width);
  const bits = Math.max(4, 33 - Math.clz32(known));
  if (slots.length < 1 << bits) slots = new Int32Array(1 << bits);
  else slots.fill(0, 0, 1 << bits);
  for (let at = 0; at < known; at++) slots[slotOf(hashes[at] as number, bits)] = hashes[at] as number;

  let shared = 0;
  let reached = 0;
  for (let at = 0, windows = hashWindows(text, width); at < windows; at++) {
    if (slots[slotOf(hashes[at] as number, bits)] === 0) continue;
    const from = Math.max(at, reached);
    reached = at + width;
    shared += reached - from;
    marks?.fill(1, from, reached);
  }
  return shared;
}
