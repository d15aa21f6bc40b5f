import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { GatecheckError } from "../../errors.js";
import { isFolder } from "../../files/list.js";
import { BREACH_WORDS, checkManifest } from "../../manifest/check.js";
import { MANIFEST } from "../../manifest/format.js";
import { readManifest } from "../../manifest/read.js";
import { writeManifest } from "../../manifest/write.js";
import { inertLine } from "../../report/inert.js";
import { filesUnder, suiteFiles } from "../../suite/files.js";
import { locateSuite, type SuiteLocation } from "../../suite/locate.js";
import { openSuite } from "../../suite/open.js";
import { resealCommand } from "../../suite/seal.js";
import type { Outcome } from "../exit-code.js";
import { suiteOption } from "../flags.js";
import { oneSuite } from "../misread.js";
import { print } from "../terminal.js";

const MOST_LISTED = 50;

export function define(command: Command): void {
  command
    .description(`check a suite against its ${MANIFEST}, or seal it`)
    .argument("[dir]", "the suite, as for --suite")
    .addOption(suiteOption())
    .option("--write", "seal: list the suite's files and samples, and refresh the other entries");
}

export const examples = ["manifest my-suite --write", "manifest my-suite"];

function gradedFiles(folder: string): string[] {
  if (!isFolder(join(folder, "cases"))) return [];
  const { shared, cases } = suiteFiles(folder);
  return [...shared, ...cases];
}

function seal(location: SuiteLocation): Outcome {
  const { folder, name } = location;
  // Sealing a suite that does not load would only put its error off.
  for (const _ of openSuite(location, { ignoreSeal: true }).cases());
  const kept = [...(readManifest(folder)?.keys() ?? [])].filter((path) => existsSync(join(folder, path)));
  const count = writeManifest(folder, [...gradedFiles(folder), ...filesUnder(folder, "samples"), ...kept]);
  print(`Sealed ${inertLine(name)}: ${count} files in ${MANIFEST}.\n`);
  return "pass";
}

function check({ folder, name }: SuiteLocation): Outcome {
  const manifest = readManifest(folder);
  if (!manifest?.size) {
    const problem = `${manifest ? "lists no files" : "does not exist"}. To seal the suite: ${resealCommand(folder)}`;
    throw new GatecheckError("bad-manifest", problem, { file: join(folder, MANIFEST) });
  }
  const breaches = checkManifest(folder, manifest, gradedFiles(folder));
  const lines = breaches.slice(0, MOST_LISTED).map(({ path, kind }) => `${path} ${BREACH_WORDS[kind]}.`);
  if (breaches.length > MOST_LISTED) lines.push(`… and ${breaches.length - MOST_LISTED} more.`);
  lines.push(
    breaches.length === 0
      ? `Suite ${name}: all ${manifest.size} files match ${MANIFEST}.`
      : `Suite ${name} does not match ${MANIFEST}. If that is intended, reseal: ${resealCommand(folder)}`,
  );
  print(`${lines.map(inertLine).join("\n")}\n`);
  return breaches.length === 0 ? "pass" : "fail";
}

export function run([dir]: string[], flags: { suite?: string; write?: boolean }): Outcome {
  const given = oneSuite(dir, flags.suite);
  if (flags.write) return seal(locateSuite(given));
  // Any folder with a manifest can be checked, such as the package's own dist.
  return check(given && existsSync(join(given, MANIFEST)) ? { name: given, folder: given } : locateSuite(given));
}
