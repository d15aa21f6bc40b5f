import { statSync } from "node:fs";
import { validate } from "#validators/baseline";
import { GatecheckError } from "../base/errors.js";
import { decodeText } from "../base/files/decode.js";
import { sha256 } from "../base/files/digest.js";
import { readBytes, unreadable } from "../base/files/read.js";
import { isObject, parseUnambiguous } from "../base/json/parse.js";
import { validated } from "../base/json/validate.js";
import { cleanName } from "../base/text/fold.js";
import { BASELINE_FORMAT, type BaselineEntry, dayOf } from "../grading/baseline/entry.js";

export interface BaselineFile {
  path: string;
  sha256: string;
  entries: BaselineEntry[];
  /** It is to be rewritten from this run. */
  update: boolean;
  /** The text of the file with other entries. */
  textWith(entries: readonly BaselineEntry[]): string;
}

interface Written {
  $schema?: string;
  known: BaselineEntry[];
}

const FIELDS: (keyof BaselineEntry)[] = ["case_id", "verdicts", "reasons", "judged", "note", "until", "fingerprint"];

/** An entry a line, so that a diff shows whole entries and two branches' entries merge. */
function textOf({ $schema, known }: Written): string {
  const written = (value: unknown): string =>
    Array.isArray(value) ? `[${value.map(written).join(", ")}]` : JSON.stringify(value);
  const lines = known.map((entry) => {
    const fields = FIELDS.filter((field) => entry[field] !== undefined);
    return `\n    { ${fields.map((field) => `"${field}": ${written(entry[field])}`).join(", ")} }`;
  });
  const hint = $schema === undefined ? "" : `  "$schema": ${written($schema)},\n`;
  return `{\n${hint}  "format": "${BASELINE_FORMAT}",\n  "known": [${lines.join(",")}${lines.length > 0 ? "\n  " : ""}]\n}\n`;
}

/** The round trip refuses 2027-02-30, which Date reads as a day in March. */
const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && dayOf(new Date(text).toJSON() ?? "") === text;

function parse(bytes: Uint8Array, file: string): Written {
  const value = parseUnambiguous(decodeText(bytes, { file }), { file });
  const refuse = (problem: string, field?: string): GatecheckError =>
    new GatecheckError("bad-baseline", problem, { file, ...(field && { field }) });
  if (!isObject(value) || value.format !== BASELINE_FORMAT) {
    throw refuse(`is not a baseline, which has "format": "${BASELINE_FORMAT}". --update-baseline writes a new file.`);
  }
  const written = validated<Written>(validate, value, "bad-baseline", { file });
  const ids = new Set<string>();
  for (const [index, entry] of written.known.entries()) {
    entry.case_id = cleanName(String(entry.case_id));
    if (ids.has(entry.case_id)) throw refuse(`is a second entry for ${entry.case_id}. Keep one.`, `known[${index}]`);
    ids.add(entry.case_id);
    if (entry.until !== undefined && !isDay(entry.until))
      throw refuse(`must be a day of the calendar, such as 2027-03-31, not "${entry.until}".`, `known[${index}].until`);
  }
  return written;
}

function fileOf(path: string, bytes: Uint8Array, written: Written, update: boolean): BaselineFile {
  const textWith = (known: readonly BaselineEntry[]): string => textOf({ ...written, known: [...known] });
  return { path, sha256: sha256(bytes), entries: written.known, update, textWith };
}

export function readBaseline(file: string, bytes: Uint8Array): BaselineFile {
  return fileOf(file, bytes, parse(bytes, file), false);
}

function exists(file: string): boolean {
  try {
    return file === "-" || statSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw unreadable(file, error);
  }
}

/** Only a baseline that is about to be written may be absent or empty. */
export function openBaseline(file: string, update: boolean): BaselineFile {
  const present = exists(file);
  if (!present && !update)
    throw new GatecheckError("unreadable-file", "does not exist. Add --update-baseline to write it.", { file });
  const bytes = present ? readBytes(file) : new Uint8Array();
  return fileOf(file, bytes, update && bytes.length === 0 ? { known: [] } : parse(bytes, file), update);
}
