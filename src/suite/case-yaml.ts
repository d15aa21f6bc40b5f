import { GatecheckError } from "../base/errors.js";
import { decodeText } from "../base/files/decode.js";
import { isObject, type JsonObject } from "../base/json/parse.js";
import { lineOfField, type Texts, yamlToJson } from "../base/yaml/json.js";
import { yamlNodes } from "../base/yaml/nodes.js";
import type { WrittenCase } from "./case-file.js";
import { ifMeant, MOVE_UP } from "./misplaced.js";
import { CASE_FIELDS, DECIDING } from "./near-miss.js";
import { fieldInText } from "./text-block.js";

const WORDING = { title: "text", situation: "text", agent_action: "text", retest: "text" } as const;

/** Numbers and booleans are left for `critical`, a step, the inside of a structured question and unknown fields. */
const TEXTS: Texts = {
  ...WORDING,
  case_id: "text",
  id: "text",
  command: "text",
  group: "text",
  lang: "text",
  tags: "all-text",
  none_of: "all-text",
  required_evidence: "all-text",
  translations: { "*": WORDING },
  step: { type: "text", name: "text" },
};

const FILLED = CASE_FIELDS.filter((field) => field !== "title" && field !== "retest");
const LISTS = ["required_evidence", "none_of", "tags"];
const HOLDS_ENTRIES = new Set([...LISTS, "also_accepted", "any_of", "together", "unless"]);

type Slip = [field: string, problem: string];

/** A step and an item may hold fields of their own, so the case's would be ignored there. */
function misplacedIn(part: unknown, path: string): Slip | undefined {
  const field = isObject(part) ? DECIDING.find((name) => name in part) : undefined;
  return field ? [`${path}.${field}`, `would be ignored. ${MOVE_UP}`] : undefined;
}

/** The path below `part` of a "-" with nothing after it. */
function emptyEntry(part: unknown): string | undefined {
  if (Array.isArray(part)) {
    for (let index = 0; index < part.length; index++) {
      const below = part[index] === null ? "" : emptyEntry(part[index]);
      if (below !== undefined) return `[${index}]${below}`;
    }
  } else if (isObject(part)) {
    for (const key in part) {
      const below = HOLDS_ENTRIES.has(key) && emptyEntry(part[key]);
      if (below) return `.${key}${below}`;
    }
  }
  return undefined;
}

/** The mistakes that YAML invites, each with its fix. */
function slipIn(value: JsonObject): Slip | undefined {
  const empty = FILLED.find((field) => value[field] === null);
  if (empty) return [empty, "has no value. Give it one, or remove the line."];
  const single = LISTS.find((field) => typeof value[field] === "string");
  if (single) return [single, 'must be a list. Put each entry on a line of its own below it, after "- ".'];
  const entry = emptyEntry(value);
  if (entry) return [entry.slice(1), 'is an empty entry. Write it after the "-", or remove the line.'];
  if (value.critical !== undefined && typeof value.critical !== "boolean")
    return ["critical", "must be true or false, without quotes."];
  const items = Array.isArray(value.required_evidence) ? value.required_evidence : [];
  return (
    misplacedIn(value.step, "step") ??
    items.map((item, index) => misplacedIn(item, `required_evidence[${index}]`)).find(Boolean)
  );
}

export function* yamlCases(bytes: Uint8Array, file: string): Generator<WrittenCase> {
  for (const node of yamlNodes(decodeText(bytes, { file }), file, { splitLists: true })) {
    const source = yamlToJson(node, TEXTS);
    const value = JSON.parse(source);
    const slip = isObject(value) && slipIn(value);
    if (slip) {
      const [field, problem] = slip;
      throw new GatecheckError("bad-case", problem, { file, line: lineOfField(node, field), field });
    }
    const inText = isObject(value) && fieldInText(node, value);
    if (inText) {
      const problem = `would be read as part of the text above it. ${MOVE_UP} ${ifMeant(inText.name)}`;
      throw new GatecheckError("bad-case", problem, { file, line: inText.line, field: inText.name });
    }
    yield { value, source, line: node.line, lineOf: (field) => lineOfField(node, field) };
  }
}
