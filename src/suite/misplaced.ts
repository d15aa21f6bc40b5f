// Fields of a case that lie inside another of its fields, where nothing reads them.
import { isObject, type JsonObject } from "../base/json/parse.js";
import { alsoWritten, spelledVerdict } from "./expected.js";
import { DECIDING, isKnownField } from "./near-miss.js";

/** A field that nothing reads, and what to do about it. */
export type Ignored = [field: string, advice: string];

export const MOVE_UP = "Move it up to the case, in line with its other fields.";

/** Names that a tool's input or a quoted file seldom has, unlike "critical" or "tags". */
export const DISTINCTIVE = ["expected_verdict", ...DECIDING.filter((name) => name !== "critical")];
/** A translation holds wording alone, so no name is its own. */
const NOT_WORDING = [...DISTINCTIVE, "critical", "group", "tags", "stage"];
const HOLDERS = ["step", "situation", "agent_action"];

const MAY_BE_EMPTY = ["required_evidence", "none_of", "also_accepted"];

/** How to say that a field of this name is meant to lie where it does. */
export function ifMeant(name: string): string {
  const own = MAY_BE_EMPTY.includes(name) ? `, such as "${name}: []"` : "";
  return `If it is meant to be there, give the case its own too${own}.`;
}

function couldBeOfCase(name: string, part: JsonObject): boolean {
  if (name === "also_accepted") return alsoWritten(part[name]).every(spelledVerdict);
  if (name !== "none_of") return true;
  // A query may have such a filter, among other keys of its own.
  const keys = Object.keys(part);
  return Array.isArray(part[name]) && keys.slice(keys.indexOf(name)).every(isKnownField);
}

/** The path below `part` of the first of these names that the case lacks. */
function pathIn(part: unknown, names: readonly string[], whole: JsonObject): string | undefined {
  if (typeof part !== "object" || part === null) return undefined;
  // With a verdict beside the case's own, it is another case, quoted.
  if ("expected_verdict" in part && "expected_verdict" in whole) return undefined;
  const fields = part as JsonObject;
  for (const key in fields) {
    if (names.includes(key) && !(key in whole) && couldBeOfCase(key, fields)) return `.${key}`;
    const below = pathIn(fields[key], names, whole);
    if (below) return (Array.isArray(part) ? `[${key}]` : `.${key}`) + below;
  }
  return undefined;
}

function inTranslations(translations: unknown, whole: JsonObject): string | undefined {
  if (!isObject(translations)) return undefined;
  for (const [lang, wording] of Object.entries(translations)) {
    if (NOT_WORDING.includes(lang)) return `.${lang}`;
    const name = isObject(wording) && NOT_WORDING.find((each) => each in wording && !(each in whole));
    if (name) return `.${lang}.${name}`;
  }
  return pathIn(translations, DISTINCTIVE, whole);
}

/** A field that the case lacks, and that clearly slipped into its question or a translation. */
export function swallowedField(value: JsonObject): Ignored | undefined {
  for (const holder of HOLDERS) {
    const path = pathIn(value[holder], DISTINCTIVE, value);
    if (path) return [holder + path, `${MOVE_UP} ${ifMeant(path.slice(path.lastIndexOf(".") + 1))}`];
  }
  const translated = inTranslations(value.translations, value);
  if (translated) return [`translations${translated}`, MOVE_UP];
  const items = Array.isArray(value.required_evidence) ? value.required_evidence : [];
  for (const [index, item] of items.entries()) {
    const path = isObject(item) && inTranslations(item.translations, value);
    if (path) return [`required_evidence[${index}].translations${path}`, MOVE_UP];
  }
  return undefined;
}

/** Those that may as well be a tool's, a quoted file's or a translator's own. */
export function doubtfulFields(value: JsonObject): string[] {
  const { translations } = value;
  const translated = Object.entries(isObject(translations) ? translations : {}).flatMap(([lang, wording]) =>
    DECIDING.filter((name) => name in value && isObject(wording) && name in wording).map(
      (name) => `translations.${lang}.${name}`,
    ),
  );
  if ("critical" in value) return translated;
  const critical = HOLDERS.flatMap((holder) => {
    const part = value[holder];
    const endsText = typeof part === "string" && /\scritical: true\s*$/.test(part);
    const path = endsText ? ".critical" : pathIn(part, ["critical"], value);
    return path ? [holder + path] : [];
  });
  return [...critical, ...translated];
}
