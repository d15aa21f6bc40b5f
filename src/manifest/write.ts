import { join } from "node:path";
import { byText, unique } from "../collections.js";
import { sha256 } from "../files/digest.js";
import { readBytes } from "../files/read.js";
import { writeFiles } from "../files/write.js";
import { MANIFEST, manifestLine } from "./format.js";

/** Writes the folder's manifest of these relative paths, and returns how many it lists. */
export function writeManifest(folder: string, paths: readonly string[]): number {
  const listed = unique(paths)
    .filter((path) => path !== MANIFEST)
    .sort(byText);
  const content = listed.map((path) => manifestLine(path, sha256(readBytes(join(folder, path))))).join("");
  writeFiles([{ file: join(folder, MANIFEST), content }]);
  return listed.length;
}
