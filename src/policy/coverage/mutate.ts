// Whether a suite tests a policy: which changes to the rules it would notice.
import { passesAlone } from "../../grading/answer.js";
import type { Rubric } from "../../grading/rubric.js";
import type { Case } from "../../suite/case.js";
import type { LoadedPolicy } from "../load.js";
import type { Request } from "../request.js";
import type { Ruling } from "../ruling.js";
import { type Mutant, mutantsOf } from "./mutants.js";

/** A case, and what the policy made of it. */
export interface Trial {
  definition: Case;
  request: Request;
  ruling: Ruling;
}

export interface Mutation {
  total: number;
  survivors: Omit<Mutant, "rules">[];
}

/** A mutant is noticed if it fails a case that the policy passes. */
export function mutate({ engine }: LoadedPolicy, trials: readonly Trial[], rubric: Rubric): Mutation {
  const passes = (definition: Case, ruling: Ruling): boolean => passesAlone(ruling, definition, rubric);
  const passed = trials.filter(({ definition, ruling }) => passes(definition, ruling));
  const tellsDecisions = trials.some(({ definition }) => definition.expected_decision !== undefined);
  const mutation: Mutation = { total: 0, survivors: [] };
  for (const { rule, change, rules } of mutantsOf(engine, tellsDecisions)) {
    const decide = engine.combine(rules);
    const notices = ({ definition, request, ruling }: Trial): boolean => {
      if (!rule.inScope(request)) return false;
      const changed = decide(request);
      const isSame = changed.decision === ruling.decision && changed.rationale === ruling.rationale;
      return !isSame && !passes(definition, changed);
    };
    mutation.total++;
    if (!passed.some(notices)) mutation.survivors.push({ rule, change });
  }
  return mutation;
}
