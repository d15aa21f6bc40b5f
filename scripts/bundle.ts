import { execSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { build, type InputOptions, type OutputOptions } from "rolldown";
import { listFiles } from "../src/files/list.js";
import { writeManifest } from "../src/manifest/write.js";
import { compilePage } from "./page.js";
import { compileValidators } from "./validators.js";

/** Each bundle lies two folders below the package's root, which src/package.ts relies on. */
async function bundle(input: string, output: OutputOptions, options: InputOptions = {}): Promise<void> {
  await build({
    input,
    platform: "node",
    transform: { target: "node20" },
    ...options,
    output: { minify: { compress: true, mangle: false }, ...output },
  });
}

rmSync("dist", { recursive: true, force: true });
compileValidators();
await compilePage();

await bundle("src/index.ts", { dir: "dist/lib", format: "esm" });
execSync("npx tsc -p tsconfig.types.json", { stdio: "inherit" });

await bundle(
  "src/cli/main.ts",
  { dir: "dist/cli", format: "cjs", strict: true, dynamicImportInCjs: false },
  { preserveEntrySignatures: false },
);
writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');

writeManifest("dist", listFiles("dist"));
