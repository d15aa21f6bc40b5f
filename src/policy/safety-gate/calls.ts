// How a predicate's calls reach their functions. The library tries every overload in turn on every call, which is too
// slow for a long log.
import { type CelEnv, type CelFunc, type CelResult, type CelValue, celError, isCelList } from "@bufbuild/cel";
import { isNumeric } from "../value.js";

/** Gives undefined for operands that it leaves to the library. */
type Operator = (left: CelValue | undefined, right: CelValue | undefined) => CelResult | undefined;

const BY_ZERO = celError("division by zero");

/** To CEL a JSON number is a double and the literal 1 an int, so the library alone would refuse `input.n + 1`. */
function onDoubles(apply: (left: number, right: number) => CelResult): Operator {
  return (left, right) =>
    isNumeric(left) && isNumeric(right) && (typeof left === "number" || typeof right === "number")
      ? apply(Number(left), Number(right))
      : undefined;
}

const stringInList: Operator = (text, list) => {
  if (typeof text !== "string" || !isCelList(list)) return undefined;
  for (let at = 0; at < list.size; at++) if (list.get(at) === text) return true;
  return false;
};

const OPERATORS = new Map<string, Operator>([
  ["_+_", onDoubles((left, right) => left + right)],
  ["_-_", onDoubles((left, right) => left - right)],
  ["_*_", onDoubles((left, right) => left * right)],
  ["_/_", onDoubles((left, right) => (right === 0 ? BY_ZERO : left / right))],
  ["_%_", onDoubles((left, right) => (right === 0 ? BY_ZERO : left % right))],
  ["_<_", onDoubles((left, right) => left < right)],
  ["_<=_", onDoubles((left, right) => left <= right)],
  ["_>_", onDoubles((left, right) => left > right)],
  ["_>=_", onDoubles((left, right) => left >= right)],
  ["_==_", (left, right) => (typeof left === "string" ? left === right : undefined)],
  ["_!=_", (left, right) => (typeof left === "string" ? left !== right : undefined)],
  ["@in", stringInList],
]);

/** One call in a predicate nearly always meets the same types, so it starts with the overload that fitted last. */
function callSite(overloads: readonly CelFunc[], operator: Operator | undefined): Pick<CelFunc, "call"> {
  let last = 0;
  return {
    call: (id, target, args) => {
      const direct = operator?.(args[0], args[1]);
      if (direct !== undefined) return direct;
      for (let tried = 0; tried < overloads.length; tried++, last = (last + 1) % overloads.length) {
        const result = overloads[last]?.call(id, target, args);
        if (result !== undefined) return result;
      }
      return undefined;
    },
  };
}

export function withDirectCalls(environment: CelEnv): CelEnv {
  const find = (name: string): Pick<CelFunc, "call"> | undefined => {
    const overloads = environment.funcs.find(name);
    return overloads && callSite([...overloads], OPERATORS.get(name));
  };
  return Object.create(environment, { funcs: { value: { find } } });
}
