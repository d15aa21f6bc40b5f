import { inPieces } from "./pieces.js";

// Control characters, and the marks that reorder text.
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it finds
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/g;

const LOG_COMMAND = /##(?=(?:vso|teamcity)?\[)/gi;

export const unicodeEscape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Shows control characters instead of letting them act. Tabs and line breaks stay. */
export function visible(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(CONTROLS, unicodeEscape);
}

/** Those that JSON may hold raw, with every mark of direction. */
const RAW_IN_JSON = /[\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** The same JSON, with what a terminal or a CI log would act on written as escapes. */
export function inertJson(json: string): string {
  const shown = json.replace(RAW_IN_JSON, unicodeEscape);
  return shown.includes("##") ? shown.replace(LOG_COMMAND, `#${unicodeEscape("#")}`) : shown;
}

/** What each of those begins with in UTF-8. Finding a byte is many times faster than finding one of a class. */
const FIRST_BYTES = [0x7f, 0xc2, 0xd8, 0xe2];

function needsEscapes(json: Buffer): boolean {
  for (const byte of FIRST_BYTES)
    for (let at = json.indexOf(byte); at >= 0; at = json.indexOf(byte, at + 1))
      if (json.toString("utf8", at, at + 3).search(RAW_IN_JSON) === 0) return true;
  return json.includes("##");
}

/** Like inertJson, for UTF-8. */
export function inertJsonBytes(json: Buffer): Buffer {
  return needsEscapes(json) ? Buffer.from(inertJson(json.toString())) : json;
}

/** Users' text for a terminal or a CI log, where "::error" or "##[" would be taken as a command. */
export function inert(text: string): string {
  return visible(text)
    .replace(/^([^\S\n]*):(?=:)/gm, "$1:\\")
    .replace(LOG_COMMAND, "##\\");
}

/** Users' text on one line. */
export function inertLine(text: string): string {
  return inert(text.replace(/\s+/g, " ").trim());
}

/** Escaped HTML or XML, safe to print in a CI log too. Character references leave its text as it was. */
function inertMarkup(markup: string): string {
  return visible(markup).replaceAll("::", ":&#58;").replaceAll("##", "#&#35;");
}

/** Escaped HTML or XML, in pieces that are inert. */
export function* inertPieces(parts: Iterable<unknown>): Generator<string> {
  for (const piece of inPieces(parts)) yield inertMarkup(piece);
}
