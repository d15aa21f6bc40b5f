import type { Command } from "commander";
import { readAnswerFiles } from "../../answers/read.js";
import { calibrate } from "../../calibrate/calibrate.js";
import { renderCalibration } from "../../calibrate/render.js";
import { GatecheckError } from "../../errors.js";
import { locateSuite } from "../../suite/locate.js";
import { openSuite } from "../../suite/open.js";
import { evidenceOptionsOf } from "../../verify/options.js";
import { type CheckFlags, checkOptionsOf } from "../check.js";
import type { Outcome } from "../exit-code.js";
import { addGradingFlags, suiteOption } from "../flags.js";
import { print, printJson, terminalPaint } from "../terminal.js";

export function define(command: Command): void {
  command
    .description("measure a suite's terms on answers known to be right and wrong, and suggest more")
    .addOption(suiteOption())
    .option("--good <files...>", "answers that should pass")
    .option("--bad <files...>", "answers that should fail");
  addGradingFlags(command).option("--json", "print everything as JSON");
}

export const examples = ["calibrate --suite my-suite --good right.json plain-words.json --bad wrong-reason.json"];

export async function run(_args: string[], flags: CheckFlags & { good?: string[]; bad?: string[] }): Promise<Outcome> {
  const { good = [], bad = [] } = flags;
  if (good.length + bad.length === 0)
    throw new GatecheckError("usage", "No answers were given. Name files with --good and --bad.");
  const options = evidenceOptionsOf(checkOptionsOf(flags));
  const suite = openSuite(locateSuite(flags.suite), { ignoreSeal: true });
  const files = await readAnswerFiles([...good, ...bad], flags.encoding);
  const calibration = calibrate(suite, files.slice(0, good.length), files.slice(good.length), options);
  if (flags.json) printJson(calibration);
  else print(renderCalibration(calibration, await terminalPaint()));
  return "pass";
}
