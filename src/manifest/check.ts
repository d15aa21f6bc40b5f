import { existsSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../files/digest.js";
import { lineEndVariants } from "../files/line-ends.js";
import { readBytes } from "../files/read.js";
import type { Manifest } from "./format.js";

export type BreachKind = "changed" | "line-ends" | "gone" | "unlisted";

export interface Breach {
  path: string;
  kind: BreachKind;
}

export const BREACH_WORDS: Record<BreachKind, string> = {
  changed: "has changed since it was sealed",
  "line-ends":
    'differs from the sealed file only in its line ends (keep LF with "* text=auto eol=lf" in .gitattributes)',
  gone: "is listed in the manifest, but is gone",
  unlisted: "is not listed in the manifest",
};

/** Names are compared in composed form, because macOS may store Japanese names decomposed. */
export function byComposedPath(manifest: Manifest): Manifest {
  return new Map(Array.from(manifest, ([path, digest]) => [path.normalize(), digest]));
}

/** How a file that is known to differ from a digest differs. */
export function kindOfChange(file: string, expected: string): "changed" | "line-ends" {
  return lineEndVariants(readBytes(file)).some((bytes) => sha256(bytes) === expected) ? "line-ends" : "changed";
}

/** Checks every entry of a manifest, and that each of `required` has one. */
export function checkManifest(folder: string, manifest: Manifest, required: readonly string[]): Breach[] {
  const listed = byComposedPath(manifest);
  const onDisk = new Map(required.map((path) => [path.normalize(), path]));
  const breaches: Breach[] = [];
  for (const [path, digest] of manifest) {
    const file = join(folder, onDisk.get(path.normalize()) ?? path);
    if (!existsSync(file)) breaches.push({ path, kind: "gone" });
    else if (sha256(readBytes(file)) !== digest) breaches.push({ path, kind: kindOfChange(file, digest) });
  }
  for (const [composed, path] of onDisk) if (!listed.has(composed)) breaches.push({ path, kind: "unlisted" });
  return breaches;
}
