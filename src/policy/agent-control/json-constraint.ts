import type { Field } from "../field.js";
import { codePoints, equalityKey, isNumeric, typeOf, type Value } from "../value.js";
import { pythonText } from "./python-text.js";

/** Gives the reason if the value fails. */
export type ValueCheck = (value: Value) => string | undefined;

const KEYS = ["min", "max", "enum", "min_length", "max_length", "type"];

type Bound = bigint | number | undefined;

function outside(amount: bigint | number, min: Bound, max: Bound): string | undefined {
  if (min !== undefined && amount < min) return `${pythonText(amount)} below minimum ${pythonText(min)}`;
  if (max !== undefined && amount > max) return `${pythonText(amount)} above maximum ${pythonText(max)}`;
  return undefined;
}

function readRange(field: Field): ValueCheck | undefined {
  const [min, max] = ["min", "max"].map((key) => (field.dict().has(key) ? field.at(key).number() : undefined));
  if (min === undefined && max === undefined) return undefined;
  field.at("type").oneOf(["number", "integer"], "number");
  return (value) => (isNumeric(value) ? outside(value, min, max) : `expected a number, got ${typeOf(value)}`);
}

function readEnum(field: Field, foldsCase: boolean): ValueCheck | undefined {
  if (field.value === undefined) return undefined;
  const keyOf = (value: Value): string =>
    equalityKey(foldsCase && typeof value === "string" ? value.toLowerCase() : value, true);
  const allowed = new Set(field.someItems().map((item) => keyOf(item.any())));
  return (value) => (allowed.has(keyOf(value)) ? undefined : "not one of the allowed values");
}

function readLength(field: Field): ValueCheck | undefined {
  const [min, max] = ["min_length", "max_length"].map((key) =>
    field.dict().has(key) ? BigInt(field.at(key).integer()) : undefined,
  );
  if (min === undefined && max === undefined) return undefined;
  return (value) => {
    if (typeof value !== "string") return `expected a string, got ${typeOf(value)}`;
    const failure = outside(BigInt(codePoints(value)), min, max);
    return failure && `length ${failure}`;
  };
}

/** One entry of field_constraints. */
export function readConstraint(field: Field, foldsCase: boolean): ValueCheck {
  field.knowing(KEYS);
  if (!KEYS.some((key) => field.dict().has(key))) throw field.refuse(`needs at least one of ${KEYS.join(", ")}.`);
  const range = readRange(field);
  const member = readEnum(field.at("enum"), foldsCase);
  const length = readLength(field);
  if (!range && !member && !length) field.at("type").warn("is never checked against the data. Use field_types.");
  return (value) => range?.(value) ?? member?.(value) ?? length?.(value);
}
