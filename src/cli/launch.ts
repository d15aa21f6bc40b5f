import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const MAIN = join(import.meta.dirname, "main.js");

/** A cache is safe only in the build of Node that wrote it. Any other finds none, and compiles as usual. */
export const CODE_CACHE: string = join(
  import.meta.dirname,
  `main-${process.version}-${process.platform}-${process.arch}.cache`,
);

/** Runs the bundled command from V8's code cache, which spares most of the time spent compiling it. */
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
