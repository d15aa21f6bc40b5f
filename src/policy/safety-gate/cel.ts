// The CEL that predicates are written in, and a step as they see it.
import { type CelEnv, type CelFunc, type CelInput, CelScalar, celEnv, celFunc, celList, celMap } from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";
import { compilePattern, type Pattern } from "../pattern.js";
import { perStep } from "../request.js";
import { isDict, type Value } from "../value.js";

const { BOOL, DOUBLE, INT, STRING } = CelScalar;
const MOST_PATTERNS = 1000;

function divisor(number: number): number {
  if (number === 0) throw new Error("division by zero");
  return number;
}

const ARITHMETIC: Record<string, (left: number, right: number) => number> = {
  "_+_": (left, right) => left + right,
  "_-_": (left, right) => left - right,
  "_*_": (left, right) => left * right,
  "_/_": (left, right) => left / divisor(right),
  "_%_": (left, right) => left % divisor(right),
};

/** To CEL a JSON number is a double and the literal 1 an int, so without these `input.n + 1` would fail. */
const mixedArithmetic = Object.entries(ARITHMETIC).flatMap(([name, apply]): CelFunc[] => [
  celFunc(name, [DOUBLE, DOUBLE], DOUBLE, apply),
  celFunc(name, [DOUBLE, INT], DOUBLE, (left, right) => apply(left, Number(right))),
  celFunc(name, [INT, DOUBLE], DOUBLE, (left, right) => apply(Number(left), right)),
]);

const patterns = new Map<string, Pattern>();

/** The library would compile a pattern each time it is used. One that comes from the input may differ each time. */
function compile(source: string): Pattern {
  if (patterns.size > MOST_PATTERNS) patterns.clear();
  const pattern = patterns.get(source) ?? compilePattern(source);
  patterns.set(source, pattern);
  return pattern;
}

const STANDARD = celEnv({
  re2: { compile },
  funcs: [
    ...strings,
    ...mixedArithmetic,
    celFunc("matches", [STRING, STRING], BOOL, (text, source) => compile(source).test(text)),
  ],
});

/**
 * The library tries a function's overloads in turn on every call, and `>` has fourteen. A call in a predicate nearly
 * always meets the same types, so this one starts with the overload that fitted last.
 */
function findForOneCall(name: string): Pick<CelFunc, "call"> | undefined {
  const overloads = [...(STANDARD.funcs.find(name) ?? [])];
  if (overloads.length === 0) return undefined;
  let last = 0;
  return {
    call: (id, target, args) => {
      for (let tried = 0; tried < overloads.length; tried++, last = (last + 1) % overloads.length) {
        const result = overloads[last]?.call(id, target, args);
        if (result !== undefined) return result;
      }
      return undefined;
    },
  };
}

export const ENVIRONMENT: CelEnv = Object.create(STANDARD, { funcs: { value: { find: findForOneCall } } });

function celValue(value: Value): CelInput {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  if (Array.isArray(value)) return celList(value.map(celValue));
  if (!isDict(value)) return value;
  const members = new Map<string, CelInput>();
  for (const [key, member] of value) members.set(key, celValue(member));
  const map = celMap(members);
  // The library takes a null for an absent key, which would let `has(input.n) && input.n > 9` pass over one.
  map.has = (key) => members.has(key as string);
  return map;
}

export const VARIABLES = ["input", "context"];

export const bindingsOf = perStep(({ input, context }) => ({
  input: celValue(input),
  context: celValue(context ?? new Map()),
}));
