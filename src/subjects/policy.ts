import { basename } from "node:path";
import { GatecheckError } from "../errors.js";
import { exactJson } from "../json/source.js";
import type { Trial } from "../policy/coverage/mutate.js";
import type { LoadedPolicy, PolicyOptions } from "../policy/load.js";
import { parseRequest, type Request } from "../policy/request.js";
import type { Rule } from "../policy/rule.js";
import type { Case, LoadedCase } from "../suite/case.js";
import { NoAnswer, type Subject } from "./subject.js";

export interface PolicySubject extends Subject {
  trialOf(loaded: LoadedCase): Trial;
  /** The rules that fired on none of these cases. */
  unfiredBy(cases: readonly LoadedCase[]): Rule[];
}

function requestOf({ stage, step }: Case): Request {
  if (!step) throw new NoAnswer('the case has no "step" for a policy to evaluate', "skip");
  try {
    return parseRequest(exactJson({ stage, step }), {});
  } catch (error) {
    throw error instanceof GatecheckError ? new NoAnswer(error.message, "skip") : error;
  }
}

export function policySubject(policy: LoadedPolicy, { execution }: PolicyOptions): PolicySubject {
  const tried = new Set<LoadedCase>();
  const fired = new Set<Rule>();
  const trialOf = (loaded: LoadedCase): Trial => {
    const request = requestOf(loaded.case);
    tried.add(loaded);
    return { definition: loaded.case, request, ruling: policy.decide(request, (rule) => fired.add(rule)) };
  };
  return {
    description: { policy: basename(policy.path), sha256: policy.sha256, ...(execution && { execution }) },
    inputs: [policy.path],
    instant: true,
    ask: (loaded) => {
      const { verdict, decision, rationale } = trialOf(loaded).ruling;
      return { verdict, decision, rationale };
    },
    trialOf,
    unfiredBy: (cases) => {
      // A resumed run was not asked the cases that it had already answered.
      for (const loaded of cases) if (!tried.has(loaded)) trialOf(loaded);
      return policy.engine.rules.filter((rule) => !fired.has(rule));
    },
  };
}
