import { GatecheckError, type Place } from "../errors.js";
import { parseJson } from "./parse.js";
import { stringEnd } from "./source.js";

function keysIn(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  let keys = 0;
  if (Array.isArray(value)) for (let index = 0; index < value.length; index++) keys += keysIn(value[index]);
  else for (const key in value) keys += 1 + keysIn((value as Record<string, unknown>)[key]);
  return keys;
}

/** No fewer than the keys that the text has: each is a colon after a quote or a space. */
function mostKeysIn(text: string): number {
  let keys = 0;
  for (let at = text.indexOf(":"); at >= 0; at = text.indexOf(":", at + 1)) if (text.charCodeAt(at - 1) <= 0x22) keys++;
  return keys;
}

function firstRepeat(text: string): { key: string; offset: number } | undefined {
  const open: Set<string>[] = [];
  let start = 0;
  let end = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') {
      start = at;
      end = stringEnd(text, at);
      at = end - 1;
    } else if (char === "{") open.push(new Set());
    else if (char === "}") open.pop();
    else if (char === ":") {
      const key: string = JSON.parse(text.slice(start, end));
      if (open.at(-1)?.has(key)) return { key, offset: start };
      open.at(-1)?.add(key);
    }
  }
  return undefined;
}

/** Like parseJson, but refuses a key given twice: JSON.parse drops the first value, and nobody would check it. */
export function parseUnambiguous(text: string, place: Place): unknown {
  const value = parseJson(text, place);
  const repeat = mostKeysIn(text) > keysIn(value) ? firstRepeat(text) : undefined;
  if (!repeat) return value;
  const line = (place.line ?? 1) + text.slice(0, repeat.offset).split("\n").length - 1;
  throw new GatecheckError("bad-json", "is given twice in one object. Keep one.", {
    ...place,
    line,
    field: repeat.key,
  });
}
