import { GatecheckError, type Place } from "../errors.js";
import { decodeText } from "../files/decode.js";
import { readBytes } from "../files/read.js";
import { LIMITS, overLimit } from "../limits.js";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function deeperThan(value: object, depth: number): boolean {
  if (depth === 0) return true;
  for (const child of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof child === "object" && child !== null && deeperThan(child, depth - 1)) return true;
  }
  return false;
}

/** Thrown by parseJson. Its position is found later, by explainJsonError, so that the parser for that loads only then. */
export class JsonError extends GatecheckError {
  readonly text: string;

  constructor(text: string, place: Place, cause: unknown) {
    super("bad-json", text.trim() ? "is not valid JSON." : "is empty.", place, cause);
    this.text = text;
  }
}

/** `place.line` is where `text` starts in its file. */
export function parseJson(text: string, place: Place, nesting: number = LIMITS.nesting): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new JsonError(text, place, error);
  }
  if (typeof value === "object" && value !== null && deeperThan(value, nesting)) {
    throw overLimit(`is nested more than ${nesting} levels deep`, "Flatten it", place);
  }
  return value;
}

/** The value of a text, or undefined if it is not JSON. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readJson(file: string): unknown {
  return parseJson(decodeText(readBytes(file), { file }), { file });
}
