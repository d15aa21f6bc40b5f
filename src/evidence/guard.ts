import { join } from "node:path";
import { guardOutputs } from "../files/guard.js";
import type { EvidenceHead } from "./evidence.js";

/** Refuses an output that would replace one of `inputs` or the answers that the evidence names, or land in cases/. */
export function guardBeside(output: string, { answers, suite }: EvidenceHead, inputs: readonly string[]): void {
  guardOutputs([output], {
    files: [...inputs, ...answers.map(({ path }) => path)],
    folders: [join(suite.path, "cases")],
  });
}
