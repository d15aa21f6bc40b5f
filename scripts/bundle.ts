import { execSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, build, transform } from "esbuild";
import { listFiles } from "../src/files/list.js";
import { writeManifest } from "../src/manifest/write.js";
import { compilePage } from "./page.js";
import { compileValidators } from "./validators.js";

// Both bundles lie two folders below the package's root, which src/package.ts relies on.
const shared: BuildOptions = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  logLevel: "warning",
};

async function bundleLibrary(): Promise<void> {
  const js =
    'import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);';
  await build({ ...shared, entryPoints: ["src/index.ts"], outdir: "dist/lib", banner: { js } });
  execSync("npx tsc -p tsconfig.types.json", { stdio: "inherit" });
}

/** CommonJS starts faster, but esbuild splits only ES modules: so split first, then convert each chunk. */
async function bundleCommand(): Promise<void> {
  const { outputFiles } = await build({
    ...shared,
    entryPoints: ["src/cli/main.ts"],
    outdir: "dist/cli",
    write: false,
  });
  mkdirSync("dist/cli", { recursive: true });
  writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
  for (const file of outputFiles) {
    const { code } = await transform(file.text, {
      format: "cjs",
      target: "node20",
      supported: { "dynamic-import": false },
      define: { "import.meta.dirname": "__dirname" },
      minifyWhitespace: true,
    });
    writeFileSync(file.path, `"use strict";${code}`);
  }
}

rmSync("dist", { recursive: true, force: true });
compileValidators();
compilePage();
await bundleLibrary();
await bundleCommand();
writeManifest("dist", listFiles("dist"));
