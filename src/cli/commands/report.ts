import { extname } from "node:path";
import { type Command, Option } from "commander";
import { GatecheckError } from "../../errors.js";
import { guardBeside } from "../../evidence/guard.js";
import { readEvidence } from "../../evidence/read.js";
import { writeFiles } from "../../files/write.js";
import { REPORT_FORMATS, type ReportFormat, renderReport } from "../../report/render.js";
import type { Language } from "../../verdict.js";
import type { Outcome } from "../exit-code.js";
import { langOption } from "../flags.js";
import { print } from "../terminal.js";

interface Flags {
  format?: ReportFormat;
  out?: string;
  lang?: Language;
}

const BY_EXTENSION: Record<string, ReportFormat> = {
  ".html": "html",
  ".htm": "html",
  ".xml": "junit",
  ".md": "markdown",
  ".txt": "text",
};

export function define(command: Command): void {
  command
    .description("draw saved evidence as a report; exits 0 once it is drawn, whatever the result")
    .argument("<evidence>", "a file written by --evidence-out; - is standard input")
    .addOption(
      new Option("--format <format>", "(default: by the extension of --out, else text)").choices(REPORT_FORMATS),
    )
    .option("--out <file>", "write to this file, not to standard output")
    .addOption(langOption());
}

export const examples = [
  "report evidence.json --format html --out report.html",
  "report evidence.json --format markdown --lang ja",
];

function formatOf({ format, out }: Flags): ReportFormat {
  const chosen = format ?? (out === undefined ? "text" : BY_EXTENSION[extname(out).toLowerCase()]);
  if (chosen) return chosen;
  throw new GatecheckError("usage", `The name "${out}" shows no format. Add --format ${REPORT_FORMATS.join("|")}.`);
}

export async function run([file = ""]: string[], flags: Flags): Promise<Outcome> {
  const evidence = readEvidence(file);
  if (flags.out !== undefined) guardBeside(flags.out, evidence, [file]);
  const format = formatOf(flags);
  const content = await renderReport(format, evidence, flags.lang ?? evidence.options.lang);
  if (flags.out === undefined) print(content);
  else writeFiles([{ file: flags.out, content }]);
  return "pass";
}
