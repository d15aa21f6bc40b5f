import leven from "leven";
import { isObject } from "../base/json/parse.js";

/** Optional fields that change a result. Misspelt, they would be ignored like any unknown field. */
const WEIGHTY = ["critical", "none_of", "group", "tags", "step", "stage", "expected_decision"];
export const CASE_FIELDS: readonly string[] = [
  ...WEIGHTY,
  "case_id",
  "id",
  "title",
  "situation",
  "agent_action",
  "expected_verdict",
  "required_evidence",
  "retest",
  "lang",
  "translations",
  "command",
  "also_accepted",
];
/** Those that decide how an answer is graded, and that a case may lack. */
export const DECIDING: readonly string[] = [
  "required_evidence",
  "none_of",
  "critical",
  "also_accepted",
  "expected_decision",
];
const KNOWN = new Set([...CASE_FIELDS, "$schema"]);

export const isKnownField = (name: string): boolean => KNOWN.has(name);

const bare = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");
const sorted = (name: string): string => [...name].sort().join("");

function resembles(given: string, field: string): boolean {
  const distance = leven(given, field);
  return distance <= 1 || (distance === 2 && (field.length >= 12 || sorted(given) === sorted(field)));
}

/** Finds the one of these fields that a name is, or nearly is. */
export function nearestField(fields: readonly string[]): (name: string) => string | undefined {
  const meanings = new Map<string, string | undefined>();
  return (name) => {
    if (!meanings.has(name))
      meanings.set(
        name,
        fields.find((field) => resembles(bare(name), bare(field))),
      );
    return meanings.get(name);
  };
}

/** Finds the one of these fields that an unknown name was probably meant to be. */
function nearMisses(fields: readonly string[]): (name: string, value: unknown) => string | undefined {
  const nearest = nearestField(fields);
  return (name, value) => {
    if (KNOWN.has(name)) return undefined;
    const field = nearest(name);
    // "steps" and "state" are ordinary names in other tools' suites, so their values decide.
    if (field === "step") return isObject(value) ? field : undefined;
    if (field === "stage") return value === "pre" || value === "post" ? field : undefined;
    return field;
  };
}

/** For a case in full, which may hold any other field of its own. */
export const intendedField = nearMisses(WEIGHTY);

/** For a short form or a table, where any field may be left out. Too many words lie one letter from "id". */
export const intendedName = nearMisses(CASE_FIELDS.filter((name) => name !== "id"));

const REMARK = /\s*[(（[【:：\n]|\s+[-–—]\s/;
const nearestRead = nearestField([...DECIDING, "tags", "situation", "agent_action", "command"]);

/** The field that a heading names with a remark, as in "critical (yes/no)" or "List of required evidence". */
export function remarkedField(heading: string): string | undefined {
  const named = ["required_evidence", "also_accepted"].find((field) => bare(heading).includes(bare(field)));
  return named ?? nearestRead(heading.split(REMARK, 1)[0] ?? "");
}
