import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { GatecheckError } from "../base/errors.js";
import { isFolder } from "../base/files/list.js";
import { unreadable } from "../base/files/read.js";
import { systemCode } from "../base/files/system-error.js";
import { PACKAGE_ROOT } from "../base/package.js";
import { CASE_FILE, CASE_FILE_ADVICE, CASE_FILE_KINDS } from "./case-file.js";
import { enclosingSuite } from "./enclosing.js";
import type { SuiteLocation } from "./location.js";

const BUNDLED_SUITES = ["core", "extended", "shell", "travel", "mixer"];

/** A file under cases/ has the environment, the vocabulary and the seal of its suite. */
function locateFile(name: string): SuiteLocation {
  if (!CASE_FILE.test(name))
    throw new GatecheckError("bad-suite", `is not ${CASE_FILE_KINDS}. ${CASE_FILE_ADVICE}`, { file: name });
  return enclosingSuite(name) ?? { name, folder: dirname(name), only: basename(name) };
}

/** Where a suite that evidence names would lie, whether or not it still does. */
export function recordedLocation(name: string): SuiteLocation {
  return CASE_FILE.test(name) && !isFolder(name) ? locateFile(name) : { name, folder: name };
}

const hasCases = (folder: string): boolean => isFolder(join(folder, "cases"));

/** A folder with cases/ wins over a bundled suite of the same name, and is then called ./NAME. */
export function locateSuite(given: string | undefined, fallback?: "core"): SuiteLocation {
  const name = given ?? (hasCases(".") ? "." : fallback);
  const choices = `Give a file of cases, a folder that holds cases/, or one of: ${BUNDLED_SUITES.join(", ")}.`;
  if (!name) throw new GatecheckError("usage", `Which suite? ${choices}`);
  const bundled = BUNDLED_SUITES.includes(name);
  if (hasCases(name)) return { name: bundled ? `./${name}` : name, folder: name };
  if (bundled) return { name, folder: name === "core" ? PACKAGE_ROOT : join(PACKAGE_ROOT, "suites", name) };
  if (existsSync(name) && !isFolder(name)) return locateFile(name);
  try {
    statSync(join(name, "cases"), { throwIfNoEntry: false });
  } catch (error) {
    if (systemCode(error) !== "ENOTDIR") throw unreadable(name, error);
  }
  const problem = existsSync(name) ? "has no cases/ folder" : "is not a suite: there is no such file or folder";
  throw new GatecheckError("bad-suite", `${problem}. ${choices}`, { file: name });
}
