import type { Command } from "commander";
import { cleanName } from "../../matching/fold.js";
import { renderCase } from "../../report/case-sheet.js";
import { locateSuite } from "../../suite/locate.js";
import { openSuite } from "../../suite/open.js";
import { nothingSelected } from "../../suite/select.js";
import type { Outcome } from "../exit-code.js";
import { langOption, type SuiteFlags, suiteOption } from "../flags.js";
import { print, terminalPaint } from "../terminal.js";

export function define(command: Command): void {
  command
    .description("print one case for a person, answer included")
    .argument("<id>", "the case's id")
    .addOption(suiteOption())
    .addOption(langOption());
}

export const examples = ["show AGJP-007", "show EXT-012 --suite extended --lang ja"];

export async function run([given = ""]: string[], flags: SuiteFlags): Promise<Outcome> {
  const suite = openSuite(locateSuite(flags.suite, "core"), { ignoreSeal: true });
  const id = cleanName(given);
  for (const loaded of suite.cases()) {
    if (loaded.case_id !== id) continue;
    print(renderCase(loaded, suite.name, flags.lang ?? "en", await terminalPaint()));
    return "pass";
  }
  throw nothingSelected(suite.name, "id", id);
}
