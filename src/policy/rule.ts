import type { Request, Step } from "./request.js";
import type { Ruling } from "./ruling.js";

export const SIDES = ["sdk", "server"] as const;
export type Side = (typeof SIDES)[number];

export type Action = "allow" | "ask" | "deny" | "steer" | "observe";

/** Gives a message if it holds, and undefined if not. Throws if it cannot tell. */
export type Condition = (step: Step) => string | undefined;

/** A control or a Safety Gate rule, ready to run. */
export interface Rule {
  name: string;
  action: Action;
  inScope(request: Request): boolean;
  /** Without one, the rule fires on every step in its scope. */
  condition: Condition | undefined;
}

export type Decider = (request: Request, onFired?: (rule: Rule) => void) => Ruling;

/** The rules of a policy, and how its format combines them. */
export interface Engine<R extends Rule = Rule> {
  format: "agent-control" | "safety-gate";
  /** Without those that are switched off. */
  rules: readonly R[];
  /** What a rule of this format can do. */
  actions: readonly Action[];
  combine(rules: readonly R[]): Decider;
}

export function negated(condition: Condition): Condition {
  return (step) => (condition(step) === undefined ? "" : undefined);
}

export const failureOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown));
