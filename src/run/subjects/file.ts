// A subject file: the options of one subject, in YAML or JSON.
import { dirname, isAbsolute, join } from "node:path";
import { validate } from "#validators/subject";
import { verdictMapOf } from "../../answers/verdict.js";
import { GatecheckError } from "../../base/errors.js";
import { readBytes } from "../../base/files/read.js";
import { isObject, type JsonObject } from "../../base/json/parse.js";
import { members, pinSource } from "../../base/json/source.js";
import { validated } from "../../base/json/validate.js";
import { nearestName } from "../../base/text/nearest.js";
import { parseDocument, withLines } from "../../base/yaml/document.js";
import type { Texts } from "../../base/yaml/json.js";
import { fieldOf, flagOf, SUBJECT_KEYS, subjectKey } from "./keys.js";
import { KIND_KEYS, type SubjectOptions, subjectKind } from "./kinds.js";

/** A subject as the library would be given it. */
export type SubjectSettings = SubjectOptions & { mapVerdict?: Readonly<Record<string, string>> | undefined };

export interface SubjectFile {
  /** Its paths start from the working folder. */
  options: SubjectSettings;
  /** An error about one of its flags becomes one about the field. The `overridden` options did come from flags. */
  explain(error: unknown, overridden?: readonly string[]): unknown;
}

const OPTIONS = new Map([...Object.keys(SUBJECT_KEYS), "mapVerdict"].map((option) => [fieldOf(option), option]));
const TEXTS: Texts = { "*": "text", headers: { "*": "text" }, keep_alive: {}, body: {}, params: {}, price: {} };

/** For a key that was given a list. */
const NOT_A_LIST: Record<string, string> = {
  command: "one line, such as: python gate.py --strict",
  hook: "one line, such as: python guard.py --strict",
  headers: "names and values, such as: { X-Team: payments }",
  params: "names and values, such as: { temperature: 0 }",
  map_verdict: "words and verdicts, such as: { deny: BLOCK }",
};

function refuseUnknown(field: string, file: string): void {
  if (OPTIONS.has(field) || field === "$schema") return;
  const known = [...OPTIONS.keys()];
  const near = nearestName(field, known);
  const fix = near ? `Did you mean ${near}?` : `Remove it, or give it as a flag. The keys are ${known.join(", ")}.`;
  throw new GatecheckError("bad-subject", `is not a key of a subject file. ${fix}`, { file, field });
}

function optionsIn(fields: JsonObject, file: string): SubjectSettings {
  const options: JsonObject = {};
  // A command line holds paths too.
  if ("command" in fields || "hook" in fields) options.cwd = dirname(file);
  for (const [field, value] of Object.entries(fields)) {
    const option = OPTIONS.get(field);
    if (option === undefined) continue;
    const isRelative = subjectKey(option)?.path && typeof value === "string" && !isAbsolute(value);
    options[option] = isRelative ? join(dirname(file), value) : value;
  }
  return options;
}

export function readSubjectFile(file: string): SubjectFile {
  if (!file.trim()) throw new GatecheckError("usage", "--subject is empty. Give the path of a subject file.");
  const { value, source, lineOf } = parseDocument(readBytes(file), file, TEXTS);
  if (!isObject(value))
    throw new GatecheckError("bad-subject", 'must hold keys and values, such as "command: python gate.py".', { file });
  for (const field of Object.keys(value)) withLines(lineOf, () => refuseUnknown(field, file));
  pinSource(value.body, members(source).get("body"));
  const options = optionsIn(value, file);

  function refusal(field: string, problem: string): GatecheckError {
    const line = field in (value as JsonObject) ? lineOf(field) : undefined;
    return new GatecheckError("bad-subject", problem, { file, ...(line && { line }), field });
  }

  function explain(error: unknown, overridden: readonly string[] = []): unknown {
    if (!(error instanceof GatecheckError)) return error;
    const own = [...OPTIONS].filter(([, option]) => !overridden.includes(option));
    if (error.place.file !== undefined) {
      const [field] = own.find(([, option]) => (options as JsonObject)[option] === error.place.file) ?? [];
      if (field === undefined || error.code !== "unreadable-file") return error;
      return refusal(field, `${error.place.file} ${error.problem} Paths start from this file's folder.`);
    }
    const fields = new Map(own.map(([field, option]) => [flagOf(option), field]));
    const flags = /--[a-z-]+/g;
    const [first = ""] = error.summary.match(flags) ?? [];
    const field = fields.get(first);
    if (field === undefined) return error;
    const said = error.summary.startsWith(first)
      ? error.summary.slice(first.length).replace(/^:? /, "")
      : error.summary;
    const problem = said.replace(flags, (flag) => fields.get(flag) ?? flag);
    return refusal(field, problem);
  }

  const kinds = KIND_KEYS.map(fieldOf).filter((field) => OPTIONS.has(field));
  const named = kinds.filter((field) => field in value);
  if (named.length !== 1) {
    const problem = named[1]
      ? `names two subjects, with ${named[0]} and ${named[1]}. Keep one.`
      : `names no subject. Add one of ${kinds.join(", ")}.`;
    throw new GatecheckError("bad-subject", problem, { file });
  }
  try {
    const empty = Object.entries(value).find(([, given]) => given === null)?.[0];
    if (empty) throw new GatecheckError("usage", `${flagOf(OPTIONS.get(empty) ?? empty)} has no value. Give one.`);
    const listed = Object.keys(NOT_A_LIST).find((field) => Array.isArray(value[field]));
    if (listed) throw refusal(listed, `is a list. Write ${NOT_A_LIST[listed]}`);
    subjectKind(options);
    withLines(lineOf, () => validated(validate, value, "bad-subject", { file }));
    verdictMapOf(Object.entries(options.mapVerdict ?? {}));
  } catch (error) {
    throw explain(error);
  }
  return { options, explain };
}
