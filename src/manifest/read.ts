import { lstatSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../files/decode.js";
import { readBytes } from "../files/read.js";
import { MANIFEST, type Manifest, parseManifest } from "./format.js";

/** The folder's manifest, or undefined if it is not sealed. A dangling link is an error, not an unsealed folder. */
export function readManifest(folder: string): Manifest | undefined {
  const file = join(folder, MANIFEST);
  if (!lstatSync(file, { throwIfNoEntry: false })) return undefined;
  return parseManifest(decodeText(readBytes(file), { file }), file);
}
