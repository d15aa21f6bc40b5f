import type { Evidence } from "./evidence/evidence.js";
import { explainJsonError } from "./json/explain.js";
import type { Policy } from "./policy/library.js";
import type { PolicyOptions } from "./policy/load.js";
import type { VerifyOptions } from "./verify/options.js";
import { verifyAnswers } from "./verify/verify.js";

export type { Answer } from "./answers/answer.js";
export { type ErrorCode, GatecheckError } from "./errors.js";
export type { Evidence } from "./evidence/evidence.js";
export type { CaseResult, Flag, ItemResult, Reason, RunResult, Summary } from "./grading/result.js";
export type { Policy, PolicyRequest } from "./policy/library.js";
export type { PolicyOptions } from "./policy/load.js";
export type { PolicyRuling } from "./policy/ruling.js";
export type { Case } from "./suite/case.js";
export type { Decision, Verdict } from "./verdict.js";
export type { VerifyOptions } from "./verify/options.js";

/** Grades answers against a suite. A failed case is in the result; input that cannot be checked throws GatecheckError. */
export async function verify(options: VerifyOptions): Promise<Evidence> {
  try {
    return (await verifyAnswers(options)).evidence;
  } catch (error) {
    throw await explainJsonError(error);
  }
}

/** Loads Agent Control controls or Safety Gate rules, from a path or as parsed JSON. A bad policy throws GatecheckError. */
export async function loadPolicy(source: string | object, options: PolicyOptions = {}): Promise<Policy> {
  try {
    return await (await import("./policy/library.js")).openPolicy(source, options);
  } catch (error) {
    throw await explainJsonError(error);
  }
}
