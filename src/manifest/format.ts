import { GatecheckError } from "../errors.js";

export const MANIFEST = "MANIFEST.sha256";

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
