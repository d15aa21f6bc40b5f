// Which suite a file of cases belongs to. Any folder above it may happen to be named "cases".
import { readdirSync } from "node:fs";
import { join, normalize, resolve, sep } from "node:path";
import { isShared } from "./files.js";
import type { SuiteLocation } from "./location.js";
import { MANIFEST, readManifest } from "./manifest.js";

/** None of these may lie in a suite's cases/. */
const PROJECT_FILE =
  /^(?:package\.json|pyproject\.toml|setup\.py|requirements\.txt|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?|Gemfile|composer\.json|Makefile)$/;
const PROGRAM = /\.(?:[cm]?[jt]s|py|rb|go|rs|java|cs|php|sh|ps1)$|^src$/;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // Evidence may name a suite that is gone, and a folder far above may be closed to this user.
    return [];
  }
}

/** A repository of cases alone may be a suite's submodule. */
function isProject(folder: string): boolean {
  const names = namesIn(folder);
  return names.some((name) => PROJECT_FILE.test(name) || (PROGRAM.test(name) && names.includes(".git")));
}

const hasSuiteFiles = (folder: string): boolean =>
  namesIn(folder).some((name) => isShared(name) || name === "vocabulary" || name === MANIFEST);

function isSealedIn(folder: string, only: string): boolean {
  return [...(readManifest(folder)?.keys() ?? [])].some((path) => path.normalize() === only.normalize());
}

/** In doubt it belongs to the suite, since it would otherwise lose its environment and its seal unnoticed. */
export function enclosingSuite(name: string): SuiteLocation | undefined {
  const steps = resolve(name).split(sep);
  const start = steps.lastIndexOf("cases");
  if (start < 0) return undefined;
  const inSuite = steps.slice(start);
  const above = inSuite.map((_, index) => join(name, "../".repeat(index), ".."));
  const folder = above.at(-1) as string;
  const only = inSuite.join("/");
  const subfolders = above.slice(0, -2);
  const isUnmentioned = subfolders.length > 0 && !normalize(name).split(sep).includes("cases");
  const isApart = subfolders.some(isProject) || (isUnmentioned && !hasSuiteFiles(folder));
  return isApart && !isSealedIn(folder, only) ? undefined : { name, folder, only };
}
