// Runs the bundled command from V8's code caches, which spare most of the time spent compiling it.
import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

export interface Compiled {
  script: Script;
  cacheFile: string;
}

/** `name` is that of a file of the bundle, which lies beside this one. */
export function compile(name: string): Compiled {
  const filename = join(import.meta.dirname, name);
  const bytes = readFileSync(filename);
  // V8 checks only the length of the source. Named by its digest, a cache is found by that code alone, in the build of
  // Node that wrote it. Anything else finds none, and compiles as usual.
  const key = [hash("sha256", bytes).slice(0, 32), process.version, process.platform, process.arch].join("-");
  const cacheFile = join(import.meta.dirname, `${key}.cache`);
  const source = `(function (exports, require, module, __filename, __dirname) {${bytes.toString()}\n})`;
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  return { script: new Script(source, { filename, cachedData }), cacheFile };
}

const running = new Map<string, { exports: object }>();

function start(name: string): Compiled {
  const compiled = compile(name);
  const module = { exports: {} };
  running.set(name, module);
  const folder = import.meta.dirname;
  compiled.script.runInThisContext()(module.exports, load, module, join(folder, name), folder);
  return compiled;
}

function load(id: string): unknown {
  // Commander asks for it as it loads, for a feature that gatecheck does not use. It waits for a use.
  if (id === "node:child_process") return new Proxy({}, { get: (_, name) => require(id)[name] });
  if (!id.startsWith("./")) return require(id);
  if (!running.has(id)) start(id);
  return running.get(id)?.exports;
}

export const launch = (): Compiled => start("./main.js");
