import type { Place } from "../errors.js";
import { decodeLines, type Line } from "../files/lines.js";
import { readChunks } from "../files/read.js";
import { JsonError } from "../json/parse.js";
import { LIMITS, mebibytes, overLimit } from "../limits.js";
import { Field } from "../policy/field.js";
import { parseValue } from "../policy/parse-value.js";
import { type Entry, readEntry } from "./entry.js";
import { turnLogEntries } from "./turn-log.js";

function parsed(text: string, place: Place): Field {
  return new Field(parseValue(text, place), { code: "bad-log", place });
}

/** `line` is where the value starts. */
function* entriesOf(value: Field, line: number): Generator<Entry> {
  if (Array.isArray(value.value)) {
    for (const [index, item] of value.items().entries()) yield readEntry(item, `entry ${index + 1}`);
  } else if (value.dict().has("turns") && !value.dict().has("step")) yield* turnLogEntries(value);
  else yield readEntry(value, `line ${line}`);
}

function isWhole(text: string): boolean {
  try {
    parseValue(text, {});
    return true;
  } catch (error) {
    return !(error instanceof JsonError);
  }
}

/** The rest of an indented document, with its line numbers kept. */
function joined(first: Line, rest: Iterable<Line>, file: string): string {
  let { text: whole, line: last } = first;
  for (const { text, line } of rest) {
    whole += "\n".repeat(line - last) + text;
    last = line;
    if (whole.length > LIMITS.fileBytes) {
      throw overLimit(`is one document of more than ${mebibytes(LIMITS.fileBytes)}`, "Use JSON Lines", { file });
    }
  }
  return whole;
}

/** Streams JSON Lines. A log whose first line is no JSON by itself is read whole, as one document. */
export function* readLog(file: string): Generator<Entry> {
  const lines = decodeLines(readChunks(file), { file });
  let isFirst = true;
  for (const next of lines) {
    const text = isFirst && !isWhole(next.text) ? joined(next, lines, file) : next.text;
    isFirst = false;
    yield* entriesOf(parsed(text, { file, line: next.line }), next.line);
  }
}
