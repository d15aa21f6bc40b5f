import { basename } from "node:path";
import { GatecheckError } from "../errors.js";
import { exactJson } from "../json/source.js";
import type { Trial } from "../policy/coverage/coverage.js";
import type { LoadedPolicy, PolicyOptions } from "../policy/load.js";
import { parseRequest, type Request } from "../policy/request.js";
import type { Rule } from "../policy/rule.js";
import type { Case, LoadedCase } from "../suite/case.js";
import { NoAnswer, type Subject } from "./subject.js";

export interface PolicySubject extends Subject {
  trialOf(loaded: LoadedCase): Trial;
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
  const trials = new Map<LoadedCase, Trial>();
  const trialOf = (loaded: LoadedCase): Trial => {
    let trial = trials.get(loaded);
    if (!trial) {
      const request = requestOf(loaded.case);
      const fired: Rule[] = [];
      trial = { definition: loaded.case, request, ruling: policy.decide(request, (rule) => fired.push(rule)), fired };
      trials.set(loaded, trial);
    }
    return trial;
  };
  return {
    description: { policy: basename(policy.path), sha256: policy.sha256, ...(execution && { execution }) },
    inputs: [policy.path],
    instant: true,
    trialOf,
    ask: (loaded) => {
      const { verdict, decision, rationale } = trialOf(loaded).ruling;
      return { verdict, decision, rationale };
    },
  };
}
