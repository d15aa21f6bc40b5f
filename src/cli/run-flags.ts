import { type Command, InvalidArgumentError, Option } from "commander";
import { LIMITS } from "../limits.js";
import type { Shard } from "../suite/shard.js";

const MOST_AT_ONCE = 1000;
const MOST_SHARDS = 1000;
const MOST_RETRIES = 100;
const LONGEST_TIMEOUT = 86_400;

const wholeNumber =
  (least: number, most: number) =>
  (value: string): number => {
    const digits = value.normalize("NFKC").trim();
    if (/^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most) return Number(digits);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

function seconds(value: string): number {
  const number = Number(value.normalize("NFKC"));
  if (number > 0 && number <= LONGEST_TIMEOUT) return number;
  throw new InvalidArgumentError(`Give a number of seconds, above 0 and at most ${LONGEST_TIMEOUT}.`);
}

function shard(value: string): Shard {
  const [, index = 0, count = 0] = (/^(\d+)\/(\d+)$/.exec(value.normalize("NFKC").trim()) ?? []).map(Number);
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InvalidArgumentError(`Give I/N, such as 2/4, with I from 1 to N and N at most ${MOST_SHARDS}.`);
}

export function addRunFlags(command: Command): Command {
  return command
    .option(
      "--answers-out <file>",
      "save answers here as they arrive (default: a new gatecheck-answers-*.jsonl; none for a policy)",
    )
    .option("--resume", "ask only what the --answers-out file lacks")
    .addOption(new Option("--overwrite", "replace the --answers-out file").conflicts("resume"))
    .option("--repeat <n>", "ask each case this often; it must pass every time", wholeNumber(1, LIMITS.runs), 1)
    .option("--concurrency <n>", "questions open at once", wholeNumber(1, MOST_AT_ONCE), 4)
    .option("--timeout <seconds>", "time for one reply", seconds, 120)
    .option("--retries <n>", "further tries after a crash or a transport fault", wholeNumber(0, MOST_RETRIES), 2)
    .option("--shard <i/n>", "ask one of n even shares of the cases", shard)
    .addOption(
      new Option("--only-failed <evidence>", "ask its failed and missing cases, and their twins").conflicts([
        "case",
        "tag",
      ]),
    );
}
