import { lstatSync } from "node:fs";
import { join } from "node:path";
import { byText, unique } from "../base/collections.js";
import { GatecheckError } from "../base/errors.js";
import { decodeText } from "../base/files/decode.js";
import { sha256 } from "../base/files/digest.js";
import { readBytes } from "../base/files/read.js";
import { writeFiles } from "../base/files/write.js";
import { type SuiteLocation, standsAlone } from "./location.js";

export const MANIFEST = "MANIFEST.sha256";

/** The name of a suite's manifest in its folder. A file that stands alone has its own, beside it. */
export function manifestOf(location: SuiteLocation): string {
  return standsAlone(location) ? `${location.only}.sha256` : MANIFEST;
}

/** Digests by relative path. */
export type Manifest = Map<string, string>;

const ESCAPES: Record<string, string> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r" };
const UNESCAPES: Record<string, string> = { "\\\\": "\\", "\\n": "\n", "\\r": "\r" };

/** One line as sha256sum writes it. */
export function manifestLine(path: string, digest: string): string {
  const escaped = path.replace(/[\\\n\r]/g, (char) => ESCAPES[char] ?? char);
  return `${escaped === path ? "" : "\\"}${digest}  ${escaped}\n`;
}

export function parseManifest(text: string, file: string): Manifest {
  const manifest: Manifest = new Map();
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    if (!line.trim() || line.startsWith("#")) continue;
    const refuse = (problem: string): GatecheckError =>
      new GatecheckError("bad-manifest", `${problem}. Correct or remove the line.`, { file, line: index + 1 });
    const [, escaped, digest, name] = /^(\\?)([0-9a-f]{64}) [ *](?:\.\/)?(.+)$/i.exec(line) ?? [];
    if (!digest || !name) throw refuse("is not a SHA-256 digest, two spaces and a path");
    const path = escaped ? name.replace(/\\[\\nr]/g, (pair) => UNESCAPES[pair] ?? pair) : name;
    if (/^([/\\]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)/i.test(path)) throw refuse("names a file outside the folder");
    if (manifest.has(path)) throw refuse(`lists ${path} again`);
    manifest.set(path, digest.toLowerCase());
  }
  return manifest;
}

/** The folder's manifest, or undefined if it is not sealed. A dangling link is an error, not an unsealed folder. */
export function readManifest(folder: string, name: string = MANIFEST): Manifest | undefined {
  const file = join(folder, name);
  if (!lstatSync(file, { throwIfNoEntry: false })) return undefined;
  return parseManifest(decodeText(readBytes(file), { file }), file);
}

/** Writes the folder's manifest of these relative paths, and returns how many it lists. */
export function writeManifest(folder: string, paths: readonly string[], name: string = MANIFEST): number {
  const listed = unique(paths)
    .filter((path) => path !== name)
    .sort(byText);
  const content = listed.map((path) => manifestLine(path, sha256(readBytes(join(folder, path))))).join("");
  writeFiles([{ file: join(folder, name), content }]);
  return listed.length;
}
