import { type Command, InvalidArgumentError, Option } from "commander";
import { GatecheckError } from "../../base/errors.js";
import { inertLine } from "../../base/text/inert.js";
import type { Language } from "../../base/verdict.js";
import { howToApply } from "../../inspect/review/advice.js";
import { decideDirectly, type Instruction } from "../../inspect/review/direct.js";
import { queue, type Scope } from "../../inspect/review/queue.js";
import { entryHeading } from "../../inspect/review/render.js";
import { Session } from "../../inspect/review/session.js";
import { REVIEW_WORDING } from "../../inspect/review/wording.js";
import type { Outcome } from "../exit-code.js";
import { langOption } from "../flags.js";
import { print, terminalPaint } from "../terminal.js";

interface ReviewFlags extends Scope, Partial<Instruction> {
  list?: boolean;
  lang?: Language;
}

const DECIDING = ["accept", "notMade", "reject", "withdraw"] as const;

function runNumber(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError("Give a run's number, from 1.");
  return Number(value);
}

function filled(value: string): string {
  if (!value.trim()) throw new InvalidArgumentError("It must not be empty.");
  return value;
}

/** A second --case would otherwise replace the first, whose decision would be dropped unseen. */
function onlyOnce(value: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError("Give one case at a time.");
  return value;
}

export function define(command: Command): void {
  command
    .description("decide whether points were made, or reject answers; verify --review applies the decisions")
    .argument("<evidence>", "the evidence file, which is never changed")
    .option("--out <file>", "the review file to add to (default: EVIDENCE.review.json)")
    .option("--reviewer <name>", "who decides", filled)
    .option("--case <id>", "only this case, whether it passed or not", onlyOnce)
    .option("--run <number>", "only the answers of this run", runNumber)
    .option("--all", "go through the passing answers too")
    .addOption(new Option("--list", "print what waits for a decision, and ask nothing").conflicts([...DECIDING]))
    .option("--accept <points...>", "without asking: these points of --case are made")
    .option("--not-made <points...>", "without asking: these points of --case are not made")
    .option("--reject", "without asking: reject the answer to --case")
    .option("--withdraw [points...]", "take back your decisions on the answer to --case, or on these points")
    .option("--note <text>", "why, for --accept, --not-made or --reject", filled)
    .addOption(langOption());
}

export const examples = [
  "review evidence.json",
  'review evidence.json --case OPS-007 --accept stale-copy --reviewer "Your Name" --note "Says the copy had aged"',
  'review evidence.json --case OPS-007 --not-made lost-edit --reviewer "Your Name" --note "Never mentions the edit"',
  'review evidence.json --case OPS-008 --reject --reviewer "Your Name" --note "Only lists terms"',
];

const say = (line: string): void => print(`${inertLine(line)}\n`);

function sayHowToApply(session: Session, lang: Language): void {
  const { advice, words } = howToApply(session, lang);
  print(`${advice}\n\n  ${inertLine(words)}\n`);
}

async function decide(session: Session, flags: ReviewFlags, lang: Language): Promise<Outcome> {
  await decideDirectly(session, { case: "", reviewer: "", ...flags });
  const words = REVIEW_WORDING[lang];
  const { saved, withdrawn, file } = session;
  if (withdrawn > 0) say(words.withdrawn(withdrawn, file));
  else say(saved > 0 ? words.saved(saved, file) : words.alreadyHeld(file));
  sayHowToApply(session, lang);
  return "pass";
}

function list(session: Session, scope: Scope, lang: Language): Outcome {
  const lines = queue(session, scope).map((entry) => {
    const { flags = [], reasons } = entry.answer;
    const points = session.openPoints(entry).map(({ id }) => `[${id}]`);
    const codes = [...flags, ...reasons.filter((reason) => reason === "unjudged")];
    return inertLine([entryHeading(entry, lang), ...points, ...codes].join(" "));
  });
  print(`${[...lines, REVIEW_WORDING[lang].waiting(lines.length)].join("\n")}\n`);
  return "pass";
}

async function walk(session: Session, flags: ReviewFlags, lang: Language): Promise<Outcome> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new GatecheckError(
      "usage",
      "There is no terminal to ask in. Use --list, then --case with --accept, --not-made or --reject.",
    );
  }
  const words = REVIEW_WORDING[lang];
  const entries = queue(session, flags);
  if (entries.length === 0) {
    say(words.nothingWaits);
    return "pass";
  }
  const { walkThrough } = await import("../../inspect/review/walk.js");
  const ending = await walkThrough({
    session,
    scope: flags,
    entries,
    reviewer: flags.reviewer,
    lang,
    paint: await terminalPaint(),
  });
  print("\n");
  say(session.saved > 0 ? words.saved(session.saved, session.file) : words.noneSaved);
  if (session.saved > 0) sayHowToApply(session, lang);
  return ending === "interrupted" ? "SIGINT" : "pass";
}

export function run([file = ""]: string[], flags: ReviewFlags): Outcome | Promise<Outcome> {
  const session = new Session(file, flags.out);
  const lang = flags.lang ?? session.evidence.head.options.lang;
  if (DECIDING.some((flag) => flags[flag])) return decide(session, flags, lang);
  if (flags.note !== undefined) throw new GatecheckError("usage", "--note needs --accept, --not-made or --reject.");
  return flags.list ? list(session, flags, lang) : walk(session, flags, lang);
}
