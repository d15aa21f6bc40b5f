/** JSON with nothing lost: a bigint was written as an integer, a number as a float, and a Map keeps its keys in order. */
export type Value = null | boolean | string | bigint | number | Value[] | Dict;
export type Dict = Map<string, Value>;

export const TYPE_NAMES = ["string", "number", "integer", "boolean", "array", "object", "null"] as const;
export type TypeName = (typeof TYPE_NAMES)[number];

export function isDict(value: unknown): value is Dict {
  return value instanceof Map;
}

export function isNumeric(value: unknown): value is bigint | number {
  return typeof value === "bigint" || typeof value === "number";
}

/** By how it was written: 3 is an integer, and 3.0 a number. */
export function typeOf(value: Value): TypeName {
  if (value === null) return "null";
  if (typeof value === "object") return isDict(value) ? "object" : "array";
  return typeof value === "bigint" ? "integer" : (typeof value as TypeName);
}

/** Walks the keys of objects, and nothing else. Undefined where the path leads nowhere. */
export function valueAt(root: Value, keys: readonly string[]): Value | undefined {
  let value: Value | undefined = root;
  for (const key of keys) value = isDict(value) ? value.get(key) : undefined;
  return value;
}

export function codePoints(text: string): number {
  return text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
}

/** The same text for equal values, where 1 equals 1.0 and the order of keys does not count. */
export function equalityKey(value: Value, truthIsOne = false): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "boolean" && truthIsOne) return value ? "1" : "0";
  if (typeof value === "number" && Number.isInteger(value)) return String(BigInt(value));
  if (Array.isArray(value)) return `[${value.map((item) => equalityKey(item, truthIsOne))}]`;
  if (!isDict(value)) return String(value);
  return `{${Array.from(value, ([key, item]) => `${JSON.stringify(key)}:${equalityKey(item, truthIsOne)}`).sort()}}`;
}

export function jsonText(value: Value): string {
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return `[${value.map(jsonText)}]`;
  if (isDict(value)) return `{${Array.from(value, ([key, item]) => `${JSON.stringify(key)}:${jsonText(item)}`)}}`;
  const text = JSON.stringify(value);
  return typeof value === "number" && /^-?\d+$/.test(text) ? `${text}.0` : text;
}
