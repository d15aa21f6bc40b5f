import { type Action, type Engine, negated, type Rule } from "../rule.js";

export type Change = { kind: "dropped" } | { kind: "negated" } | { kind: "decision"; to: Action };

/** The policy with one change to one rule. */
export interface Mutant {
  rule: Rule;
  change: Change;
  rules: readonly Rule[];
}

const blocks = (action: Action): boolean => action === "deny" || action === "steer";

/** Deny and steer are both BLOCK, so one stands in for the other only if the suite `tellsDecisions` apart. */
export function* mutantsOf({ rules, actions }: Engine, tellsDecisions: boolean): Generator<Mutant> {
  for (const [index, rule] of rules.entries()) {
    const mutant = (change: Change, altered: Partial<Rule>): Mutant => ({
      rule,
      change,
      rules: rules.with(index, { ...rule, ...altered }),
    });
    yield { rule, change: { kind: "dropped" }, rules: rules.toSpliced(index, 1) };
    for (const to of actions) {
      if (to === rule.action || (blocks(to) && blocks(rule.action) && !tellsDecisions)) continue;
      yield mutant({ kind: "decision", to }, { action: to });
    }
    if (rule.condition) yield mutant({ kind: "negated" }, { condition: negated(rule.condition) });
  }
}
