import { spawnSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cleanEnv, folder, put, ROOT, readJson, readText } from "../helpers.js";

test("V8 takes the code cache of every file of the command", () => {
  const names = readdirSync(join(ROOT, "dist/cli")).filter((name) => name.endsWith(".js") && name !== "launch.js");
  const probe = `const { compile } = require("./dist/cli/launch.js");
    console.log(process.argv.slice(1).filter((name) => compile(name).script.cachedDataRejected === false).length)`;
  const { stdout } = spawnSync(process.execPath, ["-e", probe, ...names], { cwd: ROOT, env: cleanEnv() });
  expect(Number(stdout)).toBe(names.length);
});

test("the code cache is not used for code that was edited to the same length", () => {
  const copy = folder();
  for (const name of ["bin", "dist/cli"]) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  const { version } = readJson(ROOT, "package.json");
  put(copy, { "dist/cli/main.js": readText(copy, "dist/cli/main.js").replaceAll(version, "9.9.9") });
  const { stdout } = spawnSync(process.execPath, [join(copy, "bin/gatecheck.js"), "--version"], { env: cleanEnv() });
  expect(String(stdout)).toBe("9.9.9\n");
});

test.each([
  ['import "../inspect/audit/audit.js";\n', 1],
  ['await import("../run/run.js");\n', 1],
  ['import "../index.js";\n', 1],
  ['import "../grading/grader.js";\n', 0],
])("linting %j in verify/ exits with %i", (source, status) => {
  const { vcs: _vcs, $schema: _schema, ...settings } = readJson(ROOT, "biome.json");
  const cwd = folder({ "biome.json": settings, "src/verify/file.ts": source });
  const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
  expect(spawnSync(process.execPath, [biome, "lint", "src"], { cwd }).status).toBe(status);
});

test("every folder of the source has its place among the layers", () => {
  const ruled = readJson(ROOT, "biome.json").overrides.flatMap(({ includes }) => includes);
  const unruled = readdirSync(join(ROOT, "src")).filter((name) => !ruled.includes(`src/${name}/**`));
  expect(unruled).toEqual(["cli", "index.ts"]);
});
