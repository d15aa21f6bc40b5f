import { join } from "node:path";
import { guardOutputs } from "../files/guard.js";
import { MANIFEST } from "../manifest/format.js";
import { VOCABULARY } from "../suite/files.js";
import type { EvidenceHead } from "./evidence.js";

/** Refuses an output that would replace one of `inputs` or a file that the evidence was made from. */
export function guardBeside(output: string, { answers, suite, review }: EvidenceHead, inputs: readonly string[]): void {
  const translations = Object.keys(suite.environment_translations ?? {}).map((lang) => `environment.${lang}.json`);
  const shared = ["environment.json", ...translations, VOCABULARY, MANIFEST].map((name) => join(suite.path, name));
  guardOutputs([output], {
    files: [...inputs, ...shared, ...answers.map(({ path }) => path), ...(review ? [review.path] : [])],
    folders: [join(suite.path, "cases")],
  });
}
