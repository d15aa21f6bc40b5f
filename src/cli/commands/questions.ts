import { type Command, Option } from "commander";
import { inertLine } from "../../report/inert.js";
import { locateSuite } from "../../suite/locate.js";
import { openSuite } from "../../suite/open.js";
import { type Question, questionOf } from "../../suite/question.js";
import { selectionOf, selector } from "../../suite/select.js";
import { environmentIn } from "../../suite/translate.js";
import type { Outcome } from "../exit-code.js";
import { addSelectionFlags, langOption, type SelectionFlags, type SuiteFlags, suiteOption } from "../flags.js";
import { print, printAside, printJson } from "../terminal.js";

interface Flags extends SuiteFlags, SelectionFlags {
  template?: "json" | "csv";
}

export function define(command: Command): void {
  command
    .description("print the questions, with nothing that hints at the answers")
    .addOption(suiteOption())
    .addOption(langOption())
    .addOption(new Option("--template <format>", "print an answer sheet to fill in").choices(["json", "csv"]));
  addSelectionFlags(command);
}

export const examples = [
  "questions --lang ja > questions.json",
  "questions --suite extended --template csv > answers.csv",
];

export async function run(_args: string[], flags: Flags): Promise<Outcome> {
  const { lang = "en", template } = flags;
  const suite = openSuite(locateSuite(flags.suite, "core"), { ignoreSeal: true });
  const selection = selectionOf(flags.case, flags.tag);
  const selected = selection && selector(suite.cases(), selection, suite.name);
  const questions: Question[] = [];
  for (const loaded of suite.cases()) if (!selected || selected(loaded)) questions.push(questionOf(loaded, lang));

  if (template === "csv") print((await import("../../answers/template.js")).csvTemplate(questions));
  else if (template === "json")
    printJson({ answers: questions.map(({ case_id }) => ({ case_id, verdict: "", rationale: "" })) });
  else printJson({ environment: environmentIn(suite, lang), questions });
  printAside(`Suite ${inertLine(suite.name)}: ${questions.length} questions\n`);
  return "pass";
}
