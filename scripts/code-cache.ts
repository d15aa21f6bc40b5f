import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

/** The first file is loaded for every command, so its cache holds only what verifying a sample compiled. */
const RECORDER = `
  const { launch } = require("./dist/cli/launch.js");
  process.argv.splice(1, 0, "gatecheck");
  process.execArgv = [];
  const { script, cacheFile } = launch();
  process.on("exit", () => require("node:fs").writeFileSync(cacheFile, script.createCachedData()));
`;

/** The others are compiled whole. V8 takes a cache only under the flags that it was saved under, so they are put back. */
const COMPILER = `
  const { compile } = require("./dist/cli/launch.js");
  const { setFlagsFromString } = require("node:v8");
  setFlagsFromString("--no-lazy");
  const compiled = process.argv.slice(1).map(compile);
  setFlagsFromString("--lazy");
  for (const { script, cacheFile } of compiled) require("node:fs").writeFileSync(cacheFile, script.createCachedData());
`;

/** A failure leaves the command without a cache, which only makes it slower. */
function node(program: string, args: readonly string[]): void {
  const env = { ...process.env, GITHUB_ACTIONS: "", NODE_OPTIONS: "" };
  spawnSync(process.execPath, ["-e", program, "--", ...args], { env, stdio: "ignore" });
}

export function writeCodeCaches(): void {
  node(RECORDER, ["verify", "samples/answers-typical-failures.json", "--evidence-out", "build/evidence.json"]);
  node(
    COMPILER,
    readdirSync("dist/cli").filter((name) => name.endsWith(".js") && name !== "main.js" && name !== "launch.js"),
  );
}
