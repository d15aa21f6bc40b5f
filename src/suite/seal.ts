import { existsSync } from "node:fs";
import { join } from "node:path";
import { GatecheckError } from "../base/errors.js";
import { lineEndVariants, sha256 } from "../base/files/digest.js";
import { readBytes } from "../base/files/read.js";
import { quotePath } from "../base/text/shell.js";
import { isGraded } from "./files.js";
import { type SuiteLocation, standsAlone } from "./location.js";
import { type Manifest, manifestOf, readManifest } from "./manifest.js";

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
function byComposedPath(manifest: Manifest): Manifest {
  return new Map(Array.from(manifest, ([path, digest]) => [path.normalize(), digest]));
}

/** How a file that is known to differ from a digest differs. */
function kindOfChange(file: string, expected: string): "changed" | "line-ends" {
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

/** Throws if a file, by the digest of the bytes just read, is not the one that was sealed. */
export type Seal = (path: string, digest: string) => void;

export function resealCommand(location: SuiteLocation): string {
  return `gatecheck manifest --write ${quotePath(standsAlone(location) ? location.name : location.folder)}`;
}

/** Checks that the suite has exactly the sealed files. Returns undefined if it is not sealed. */
export function openSeal(location: SuiteLocation, paths: readonly string[]): Seal | undefined {
  const { folder } = location;
  const manifest = readManifest(folder, manifestOf(location));
  if (!manifest) return undefined;
  const listed = byComposedPath(manifest);
  const broken = (path: string, kind: BreachKind): GatecheckError =>
    new GatecheckError(
      "seal-broken",
      `${BREACH_WORDS[kind]}. If that is intended, reseal: ${resealCommand(location)}`,
      {
        file: join(folder, path),
      },
    );
  const present = new Set(paths.map((path) => path.normalize()));
  for (const path of listed.keys())
    if (!present.has(path) && isGraded(path) && !existsSync(join(folder, path))) throw broken(path, "gone");
  return (path, digest) => {
    const expected = listed.get(path.normalize());
    if (expected === undefined) throw broken(path, "unlisted");
    if (expected !== digest) throw broken(path, kindOfChange(join(folder, path), expected));
  };
}
