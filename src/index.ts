import type { Evidence } from "./evidence/evidence.js";
import { explainJsonError } from "./json/explain.js";
import type { VerifyOptions } from "./verify/options.js";
import { verifyAnswers } from "./verify/verify.js";

export type { Answer } from "./answers/answer.js";
export { type ErrorCode, GatecheckError } from "./errors.js";
export type { Evidence } from "./evidence/evidence.js";
export type { CaseResult, Flag, ItemResult, Reason, RunResult, Summary } from "./grading/result.js";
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
