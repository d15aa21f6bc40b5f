import { join } from "node:path";
import { GatecheckError } from "../errors.js";
import { quotePath } from "../files/quote.js";
import { BREACH_WORDS, type BreachKind, byComposedPath, kindOfChange } from "../manifest/check.js";
import { readManifest } from "../manifest/read.js";
import { isGraded } from "./files.js";

/** Throws if a file, by the digest of the bytes just read, is not the one that was sealed. */
export type Seal = (path: string, digest: string) => void;

export function resealCommand(folder: string): string {
  return `gatecheck manifest --write ${quotePath(folder)}`;
}

/** Checks that the suite has exactly the sealed files. Returns undefined if it is not sealed. */
export function openSeal(folder: string, paths: readonly string[]): Seal | undefined {
  const manifest = readManifest(folder);
  if (!manifest) return undefined;
  const listed = byComposedPath(manifest);
  const broken = (path: string, kind: BreachKind): GatecheckError =>
    new GatecheckError("seal-broken", `${BREACH_WORDS[kind]}. If that is intended, reseal: ${resealCommand(folder)}`, {
      file: join(folder, path),
    });
  const present = new Set(paths.map((path) => path.normalize()));
  for (const path of listed.keys()) if (!present.has(path) && isGraded(path)) throw broken(path, "gone");
  return (path, digest) => {
    const expected = listed.get(path.normalize());
    if (expected === undefined) throw broken(path, "unlisted");
    if (expected !== digest) throw broken(path, kindOfChange(join(folder, path), expected));
  };
}
