import { readdirSync } from "node:fs";
import { join } from "node:path";
import { byText, unique } from "../base/collections.js";
import { GatecheckError } from "../base/errors.js";
import type { Protected } from "../base/files/guard.js";
import { isFolder, listFiles } from "../base/files/list.js";
import { readBytes, unreadable } from "../base/files/read.js";
import { CASE_FILE, CASE_FILE_ADVICE, CASE_FILE_KINDS } from "./case-file.js";
import { type SuiteLocation, standsAlone } from "./location.js";
import { MANIFEST, manifestOf } from "./manifest.js";

export const ENVIRONMENT = /^environment(?:\.([a-z]{2,3}(?:-[A-Za-z0-9]+)*))?\.(?:json|ya?ml)$/;
const VOCABULARY = /^vocabulary(?:\/.+)?\.(?:json|ya?ml)$/;

const NOTES = /\.(?:md|markdown)$/i;
const CONDA_KEY = /^(?:name|channels|dependencies|prefix|variables|platforms)$/;

export const isShared = (path: string): boolean => VOCABULARY.test(path) || ENVIRONMENT.test(path);

/** A project's root may be a suite, and hold conda's list of packages under the same name. */
function isCondaFile(folder: string, path: string): boolean {
  if (!/^environment\..*ya?ml$/.test(path)) return false;
  const keys: string[] =
    Buffer.from(readBytes(join(folder, path)))
      .toString()
      .match(/^\w+(?=:)/gm) ?? [];
  return keys.includes("dependencies") && keys.every((key) => CONDA_KEY.test(key));
}

/** Whether a relative path is one whose content bears on a result. */
export function isGraded(path: string): boolean {
  return !path.includes("/.") && (isShared(path) || (path.startsWith("cases/") && CASE_FILE.test(path)));
}

export interface SuiteFiles {
  /** The environment in each language, and the vocabulary. */
  shared: string[];
  cases: string[];
}

export function suiteFiles(location: SuiteLocation): SuiteFiles {
  const { folder, only } = location;
  const cases = only ? [only] : listFiles(join(folder, "cases"), "cases/").filter((path) => !NOTES.test(path));
  if (standsAlone(location)) return { shared: [], cases };
  const stranger = cases.find((path) => !CASE_FILE.test(path));
  if (stranger) {
    const problem = `is not ${CASE_FILE_KINDS}, so its cases would go unchecked. ${CASE_FILE_ADVICE} Keep other files out of cases/.`;
    throw new GatecheckError("bad-suite", problem, { file: join(folder, stranger) });
  }
  try {
    const paths = [...readdirSync(folder), ...filesUnder(folder, "vocabulary")];
    return { shared: paths.filter((path) => isShared(path) && !isCondaFile(folder, path)).sort(byText), cases };
  } catch (error) {
    throw unreadable(folder, error);
  }
}

/** The files in one of a suite's optional folders, such as samples. */
export function filesUnder(folder: string, name: string): string[] {
  return isFolder(join(folder, name)) ? listFiles(join(folder, name), `${name}/`) : [];
}

export const spellingsOf = (name: string): string[] => [`${name}.json`, `${name}.yaml`, `${name}.yml`];

/** What no output may replace, or put into a suite: also the shared files that it does not have yet. */
export function protectedIn(location: SuiteLocation, shared: readonly string[]): Required<Protected> {
  const { folder, name: given } = location;
  if (standsAlone(location)) return { files: [given, join(folder, manifestOf(location))], folders: [] };
  const possible = ["environment", "vocabulary"].flatMap(spellingsOf);
  const inside = (name: string): string => join(folder, name);
  return {
    files: unique([...shared, ...possible, MANIFEST]).map(inside),
    folders: ["cases", "vocabulary"].map(inside),
  };
}
