import { guardOutputs } from "../files/guard.js";
import { type Output, writeFiles } from "../files/write.js";
import { type ReportFormat, renderReport } from "../report/render.js";
import type { Suite } from "../suite/open.js";
import type { Verified } from "./assemble.js";
import type { CheckOptions, OutputOptions } from "./options.js";

export function reportsWanted({
  junitOut,
  htmlOut,
  markdownOut,
}: OutputOptions): { format: ReportFormat; file: string }[] {
  const named = [
    { format: "junit", file: junitOut },
    { format: "html", file: htmlOut },
    { format: "markdown", file: markdownOut },
  ] as const;
  return named.flatMap(({ format, file }) => (file === undefined ? [] : [{ format, file }]));
}

/** Refuses outputs that would replace the suite, the review, one of `inputs` or each other. */
export function guardCheck(
  options: CheckOptions,
  suite: Suite,
  inputs: readonly string[],
  alsoWritten: readonly string[] = [],
): void {
  const outputs = [...alsoWritten, options.evidenceOut, ...reportsWanted(options).map(({ file }) => file)];
  const files = [...suite.inputs.files, ...inputs, ...(options.review === undefined ? [] : [options.review])];
  guardOutputs(outputs, { ...suite.inputs, files });
}

export async function writeOutputs({ evidence, pieces }: Verified, options: OutputOptions): Promise<void> {
  const outputs: Output[] = options.evidenceOut === undefined ? [] : [{ file: options.evidenceOut, content: pieces }];
  for (const { format, file } of reportsWanted(options)) {
    outputs.push({ file, content: await renderReport(format, evidence, evidence.options.lang) });
  }
  writeFiles(outputs);
}
