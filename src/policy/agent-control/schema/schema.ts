// JSON Schema Draft 7, interpreted. The usual validators either turn a schema into JavaScript and evaluate it, or
// run its patterns on a backtracking engine, and a policy is allowed neither.
import type { Field } from "../../field.js";
import type { Value } from "../../value.js";
import { CONTAINER_KEYWORDS } from "./containers.js";
import { type Check, fault, firstFault, type Keyword, PASS } from "./keyword.js";
import { SCALAR_KEYWORDS } from "./scalars.js";

const LOGIC_KEYWORDS: Record<string, Keyword> = {
  allOf: (field, read) => {
    const checks = field.someItems().map(read);
    return (value) => firstFault(checks, (check) => check(value));
  },
  anyOf: (field, read) => {
    const checks = field.someItems().map(read);
    return (value) => (checks.every((check) => check(value)) ? fault("fits nothing in anyOf") : undefined);
  },
  oneOf: (field, read) => {
    const checks = field.someItems().map(read);
    return (value) =>
      checks.filter((check) => !check(value)).length === 1 ? undefined : fault("must fit exactly one of oneOf");
  },
  not: (field, read) => {
    const check = read(field);
    return (value) => (check(value) ? undefined : fault("fits what the schema rules out"));
  },
  if: (field, read, schema) => {
    const check = read(field);
    const [met, unmet] = ["then", "else"].map((key) => (schema.dict().has(key) ? read(schema.at(key)) : PASS));
    return (value) => (check(value) ? unmet : met)?.(value);
  },
};

const KEYWORDS = new Map(Object.entries({ ...SCALAR_KEYWORDS, ...CONTAINER_KEYWORDS, ...LOGIC_KEYWORDS }));
const DEFINITIONS = ["definitions", "$defs"];
const KNOWN = [
  ...KEYWORDS.keys(),
  ...DEFINITIONS,
  ...["$ref", "$id", "$schema", "$comment", "then", "else", "title", "description", "default", "examples"],
  ...["format", "readOnly", "writeOnly", "contentMediaType", "contentEncoding"],
];
const ROOT = "schema:/";

/** Every schema read so far, by each address that a $ref can give it. */
type Addresses = Map<string, Check>;

function resolve(field: Field, base: string): string {
  try {
    return decodeURIComponent(new URL(field.text(), base).href).replace(/^([^#]*)$/, "$1#");
  } catch {
    throw field.refuse("must be a URI reference, such as #/definitions/NAME.");
  }
}

/** A reference is followed when it is reached, since its target may come later, or be the schema itself. */
function readReference(field: Field, base: string, addresses: Addresses): Check {
  const address = resolve(field, base);
  return (value) => {
    const check = addresses.get(address);
    if (!check) throw new Error(`the $ref "${field.value}" leads to nothing in the schema`);
    return check(value);
  };
}

/** `own` are the addresses of this schema, from the outermost $id to the nearest. */
function readInner(schema: Field, own: string[], addresses: Addresses): Check {
  const register = (check: Check, all: string[]): Check => {
    for (const address of all) addresses.set(address, check);
    return check;
  };
  if (typeof schema.value === "boolean") return register(schema.value ? PASS : () => fault("is not allowed"), own);
  const [id, reference] = [schema.knowing(KNOWN).at("$id"), schema.at("$ref")];
  const all = id.given && !reference.given ? [...own, resolve(id, own.at(-1) ?? ROOT)] : own;
  const read = (inner: Field): Check => {
    const pointer = inner.keysFrom(schema).map((key) => `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`);
    return readInner(
      inner,
      all.map((address) => address + pointer.join("")),
      addresses,
    );
  };
  const checks = schema.entries().flatMap(([key, field]) => {
    if (DEFINITIONS.includes(key)) for (const [, inner] of field.entries()) read(inner);
    return KEYWORDS.get(key)?.(field, read, schema) ?? [];
  });
  // In Draft 7, a $ref silences the keywords beside it.
  if (reference.given) return register(readReference(reference, all.at(-1) ?? ROOT, addresses), all);
  return register((value) => firstFault(checks, (check) => check(value)), all);
}

/** The result gives the first reason why a value does not fit. */
export function readSchema(schema: Field): (value: Value) => string | undefined {
  const check = readInner(schema, [`${ROOT}#`], new Map());
  return (value) => {
    const found = check(value);
    return found && `${found.keys.reverse().join(".") || "the value"} ${found.problem}`;
  };
}
