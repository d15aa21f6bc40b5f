import type { Field } from "../field.js";
import { perStep, type Step } from "../request.js";
import { type Dict, type Value, valueAt } from "../value.js";
import { pythonText } from "./python-text.js";

const KEYS = ["type", "name", "input", "output", "context"] as const;
const ROOTS: readonly string[] = [...KEYS, "*"];

/** The part of a step that an evaluator is given. */
export class Selected {
  readonly value: Value;
  private written: string | undefined;

  constructor(value: Value) {
    this.value = value;
  }

  get text(): string {
    this.written ??= pythonText(this.value);
    return this.written;
  }
}

/** Gives a message if the selection matches, and undefined if not. Throws if it cannot tell. */
export type Evaluator = (selected: Selected) => string | undefined;

export type Selector = (step: Step) => Selected;

const wholeStep = perStep((step): Dict => new Map(KEYS.map((key) => [key, step[key]])));

/** Controls with the same path share its selector from `known`, and so its text. */
export function readSelector(field: Field, known: Map<string, Selector>): Selector {
  const given = field.knowing(["path"]).at("path");
  const path = given.given ? given.someText() : "*";
  const keys = path.split(".");
  if (!ROOTS.includes(keys[0] ?? "")) throw given.refuse(`must start with one of ${ROOTS.join(", ")}.`);
  if (path !== "*" && keys.includes("*")) given.warn('has "*" in it, which is no wildcard there.');
  const selector =
    known.get(path) ?? perStep((step) => new Selected(valueAt(wholeStep(step), path === "*" ? [] : keys) ?? null));
  known.set(path, selector);
  return selector;
}
