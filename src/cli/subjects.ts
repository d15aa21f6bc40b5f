// The kinds of subject that `run` can ask, each with its own flags.
import { Option } from "commander";
import { GatecheckError } from "../errors.js";
import type { Setting, Subject } from "../subjects/subject.js";
import type { Job } from "../verify/assemble.js";
import { executionOption, policyOption } from "./policy.js";

export interface OpenSubject extends Subject {
  /** Called once the report is printed. It may print more, and "fail" turns a pass into a fail. */
  afterGrading?(job: Omit<Job, "answers">): "pass" | "fail";
}

interface SubjectKind {
  /** The first chooses this kind. The others are refused without it, so they can have no default. */
  options: [Option, ...Option[]];
  /** `flags` are all of the command's. */
  open(flags: never, setting: Setting): Promise<OpenSubject>;
}

export const SUBJECT_KINDS: readonly SubjectKind[] = [
  {
    options: [
      new Option("--command <command>", "ask a program: the question on its standard input, one process each"),
      new Option("--cwd <folder>", "the folder that the command runs in"),
    ],
    open: async (flags, setting) => (await import("../subjects/command.js")).commandSubject(flags, setting),
  },
  {
    options: [
      new Option("--model <name>", "ask a model on an OpenAI-compatible server"),
      new Option("--base-url <url>", "the server's address, such as http://localhost:11434/v1"),
      new Option("--api-key-env <name>", "the variable that holds the key (default: GATECHECK_API_KEY)"),
      new Option("--prompt <file>", "your own system prompt"),
      new Option("--param <name=value>", "a field of the request, such as temperature=0 (repeat it)").argParser(
        (pair, earlier: string[] = []) => [...earlier, pair],
      ),
    ],
    open: async (flags, setting) => (await import("../subjects/model.js")).modelSubject(flags, setting),
  },
  {
    options: [
      policyOption(),
      executionOption(),
      new Option("--mutate", "change each rule in turn, and fail if the suite does not notice"),
    ],
    open: async (flags, setting) => (await import("./policy-run.js")).openPolicySubject(flags, setting),
  },
];

export function chosenKind(flags: object): SubjectKind {
  const isGiven = (option: Option): boolean => Object.hasOwn(flags, option.attributeName());
  const [kind, another] = SUBJECT_KINDS.filter(({ options }) => isGiven(options[0]));
  if (!kind || another) {
    const choices = SUBJECT_KINDS.map(({ options }) => options[0].long).join(", ");
    throw new GatecheckError("usage", `Name one subject, with one of ${choices}. See gatecheck run --help.`);
  }
  for (const { options } of SUBJECT_KINDS.filter((other) => other !== kind)) {
    const stray = options.find(isGiven);
    if (stray) throw new GatecheckError("usage", `${stray.long} goes with ${options[0].long}. Leave it out.`);
  }
  return kind;
}
