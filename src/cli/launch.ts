import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const MAIN = join(import.meta.dirname, "main.js");
export const CODE_CACHE: string = join(import.meta.dirname, "main.cache");

/**
 * Runs the bundled command from V8's code cache, since compiling it takes longer than grading a small suite.
 * V8 ignores a cache that another version of Node wrote.
 */
export function launch(): Script {
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(MAIN, "utf8")}\n})`;
  const cachedData = existsSync(CODE_CACHE) ? readFileSync(CODE_CACHE) : undefined;
  const script = new Script(source, { filename: MAIN, cachedData });
  // The other chunks require this one, and must get the running instance.
  const main = { id: MAIN, filename: MAIN, loaded: true, exports: {} };
  require.cache[MAIN] = main as NodeJS.Module;
  script.runInThisContext()(main.exports, require, main, MAIN, import.meta.dirname);
  return script;
}
