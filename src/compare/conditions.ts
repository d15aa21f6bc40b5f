import { isDeepStrictEqual } from "node:util";
import type { EvidenceHead } from "../evidence/evidence.js";

/** What a case's result rests on, besides its definition and its answers. */
const WEIGHTY = {
  environment: ({ suite }: EvidenceHead): unknown => [suite.environment, suite.environment_translations],
  "--any-evidence": ({ options }: EvidenceHead): unknown => options.any_evidence,
  "--strict": ({ options }: EvidenceHead): unknown => options.strict,
  "--map-verdict": ({ options }: EvidenceHead): unknown => options.map_verdict,
};

/** Worth knowing, though no answer is graded differently for it. */
const OTHER = {
  "--min-pass-rate": ({ options }: EvidenceHead): unknown => options.min_pass_rate,
  "--lang": ({ options }: EvidenceHead): unknown => options.lang,
  runs: ({ runs }: EvidenceHead): unknown => runs.length,
  version: ({ verifier }: EvidenceHead): unknown => verifier.version,
};

export type Condition = keyof typeof WEIGHTY | keyof typeof OTHER;

export const isWeighty = (condition: Condition): boolean => condition in WEIGHTY;

export function changedConditions(before: EvidenceHead, after: EvidenceHead): Condition[] {
  return Object.entries({ ...WEIGHTY, ...OTHER })
    .filter(([, valueIn]) => !isDeepStrictEqual(valueIn(before), valueIn(after)))
    .map(([name]) => name as Condition);
}
