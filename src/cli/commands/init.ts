import { join } from "node:path";
import type { Command } from "commander";
import { type InitOptions, initSuite, JUDGE, SUBJECT } from "../../authoring/init.js";
import type { TableEncoding } from "../../authoring/table-encoding.js";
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

function encodingNote({ name }: TableEncoding): string {
  const advice = name
    ? `It reads as ${name}; if its text looks wrong, name another encoding.`
    : "Put its encoding in place of NAME, such as euc-jp or windows-1252.";
  return `A table is not UTF-8, so every command on this suite needs --encoding. ${advice}`;
}

export function run([dir = ""]: string[], flags: InitOptions): Outcome {
  const { written, tables } = initSuite(dir, flags);
  const suite = `--suite ${quotePath(dir)}${tables ? ` --encoding ${quotePath(tables.name ?? "NAME")}` : ""}`;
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
    ...(tables && !tables.isGiven ? [encodingNote(tables)] : []),
  ];
  print(inert(`${paragraphs.join("\n\n")}\n`));
  return "pass";
}
