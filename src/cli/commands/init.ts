import { join } from "node:path";
import type { Command } from "commander";
import { initSuite, JUDGE, SUBJECT } from "../../authoring/init.js";
import { inert } from "../../base/text/inert.js";
import { quotePath } from "../../base/text/shell.js";
import { plural } from "../../report/wording.js";
import type { Outcome } from "../exit-code.js";
import { encodingOption } from "../flags.js";
import { print } from "../terminal.js";

const SAMPLE = "samples/answers-pass.json";

export function define(command: Command): void {
  command
    .description("start a suite of your own; overwrites nothing")
    .argument("<dir>", "the folder to write it in")
    .option("--from <suite>", "copy this suite, unsealed, instead of the starter")
    .addOption(encodingOption());
}

export const examples = ["init my-suite", "init my-suite --from core"];

export function run([dir = ""]: string[], flags: { from?: string; encoding?: string }): Outcome {
  const written = initSuite(dir, flags.from);
  const suite = `--suite ${quotePath(dir)}${flags.encoding ? ` --encoding ${quotePath(flags.encoding)}` : ""}`;
  const inside = (path: string): string => quotePath(join(dir, path));
  const trying = written.includes(SAMPLE)
    ? `gatecheck ${suite} --answers ${inside(SAMPLE)}`
    : `gatecheck questions ${suite}`;
  const paragraphs = [
    `Wrote ${plural(written.length, "file")} of the suite ${flags.from ?? "starter"} to ${dir}. Try it:`,
    `  ${trying}`,
    `Write your own cases in ${join(dir, "cases")}, and check them:`,
    `  gatecheck lint ${suite}`,
    ...(written.includes(SUBJECT)
      ? [
          `Name your model, service or hook in ${SUBJECT}, and ask it. Until then a stand-in answers, and fails:`,
          `  gatecheck run ${suite} --subject ${inside(SUBJECT)}`,
          `To have rationales read for meaning, fill in ${JUDGE} and add: --judge ${inside(JUDGE)}`,
        ]
      : []),
  ];
  print(inert(`${paragraphs.join("\n\n")}\n`));
  return "pass";
}
