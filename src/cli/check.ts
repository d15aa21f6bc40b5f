// What `verify` and `run` share: their flags, and how they present a result.

import { type Command, InvalidArgumentError } from "commander";
import { verdictMapOf } from "../answers/verdict.js";
import type { CaseResult } from "../grading/result.js";
import { REPORT_FLAGS } from "../report/formats.js";
import { firstNotable } from "../report/notable.js";
import { MOST_SHOWN, renderText } from "../report/text.js";
import type { Verified } from "../verify/assemble.js";
import type { CheckOptions } from "../verify/options.js";
import { addGradingFlags, addSelectionFlags, langOption, repeated, type SelectionFlags, suiteOption } from "./flags.js";
import { onGitHub, print, terminalPaint } from "./terminal.js";

export interface CheckFlags extends Omit<CheckOptions, "cases" | "tags" | "mapVerdict">, SelectionFlags {
  mapVerdict?: string[];
  json?: boolean;
}

/** "90%", "90" and "0.9" are the same. A bare 1 is 100%, the stricter reading. */
function passRate(value: string): number {
  const [, digits, percent] = /^(\d+\.?\d*|\.\d+) ?(%?)$/.exec(value.normalize("NFKC").trim()) ?? [];
  const rate = percent || Number(digits) > 1 ? Number(`${digits}e-2`) : Number(digits);
  if (!(rate <= 1)) throw new InvalidArgumentError("Give a rate from 0% to 100%.");
  return rate;
}

export function addCheckFlags(command: Command): Command {
  // A flag is listed under the heading that was named last before it.
  addSelectionFlags(command.optionsGroup("Cases:").addOption(suiteOption()).addOption(langOption()));
  addGradingFlags(command.optionsGroup("Grading:"))
    .option(
      "--min-pass-rate <rate>",
      "pass at this rate, such as 90%; critical and unchecked cases still fail",
      passRate,
    )
    .option("--verdict-only", "check the verdicts, and leave the rationales unread")
    .option("--review <file>", "apply a reviewer's decisions (repeat it for several files)", repeated)
    .option("--baseline <file>", "forgive the known failures that this file lists")
    .option("--update-baseline", "write the --baseline file from this run, keeping its notes and dates")
    .optionsGroup("Output:")
    .option("--evidence-out <file>", "write the stamped evidence");
  for (const { format, written } of REPORT_FLAGS) command.option(`--${format}-out <file>`, `write ${written}`);
  return command.option("--json", "print the evidence instead of the text report");
}

export function checkOptionsOf<Flags extends CheckFlags>(flags: Flags): Omit<Flags, "mapVerdict"> & CheckOptions {
  const pairs = (flags.mapVerdict ?? []).map((pair) => {
    const [word = "", ...rest] = pair.split(/[=＝]/);
    return [word, rest.join("=")] as const;
  });
  return { ...flags, cases: flags.case, tags: flags.tag, mapVerdict: verdictMapOf(pairs) };
}

/** The cases that `present` needs; the others need not be kept in memory. */
export function casesToPresent(): (result: CaseResult) => boolean {
  // A job summary lists as many as fit, and counts the rest.
  return firstNotable(onGitHub() ? Number.POSITIVE_INFINITY : MOST_SHOWN);
}

export async function present({ evidence, pieces }: Verified, flags: CheckFlags): Promise<void> {
  print(flags.json ? pieces : renderText(evidence, { lang: evidence.options.lang, paint: await terminalPaint() }));
  if (onGitHub()) (await import("./github.js")).tellOfEvidence(evidence, flags);
}
