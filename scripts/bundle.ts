import { execSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, type OutputOptions } from "rolldown";
import { listFiles } from "../src/base/files/list.js";
import { LIBRARIES } from "../src/base/libraries.js";
import { writeManifest } from "../src/suite/manifest.js";
import { writeCodeCaches } from "./code-cache.js";
import { licencesOf } from "./licences.js";
import { compilePage } from "./page.js";
import { compileValidators } from "./validators.js";

/** Each bundle lies two folders below the package's root, which src/base/package.ts relies on. Returns its modules. */
async function bundle(input: string, output: OutputOptions): Promise<string[]> {
  const built = await build({
    input,
    platform: "node",
    transform: { target: "node20" },
    // The library must export its API alone. The command has no API, and keeps its default command in its first file.
    preserveEntrySignatures: output.format === "esm" ? "strict" : "allow-extension",
    checks: { ineffectiveDynamicImport: false },
    output: { minify: { mangle: false, codegen: { asciiOnly: true } }, ...output },
  });
  return built.output.flatMap((chunk) => (chunk.type === "chunk" ? chunk.moduleIds : []));
}

rmSync("dist", { recursive: true, force: true });
compileValidators();
await compilePage();

// All that every caller needs goes in one file. Left to itself, the bundler cuts it into sixty, each a cost to load.
const codeSplitting: OutputOptions["codeSplitting"] = { groups: [{ name: "verify", tags: ["$initial"] }] };
await bundle("src/index.ts", { dir: "dist/lib", format: "esm", codeSplitting });
execSync("npx tsc -p tsconfig.types.json", { stdio: "inherit" });

const command: OutputOptions = { dir: "dist/cli", format: "cjs", strict: true, dynamicImportInCjs: false };
const modules = await bundle("src/cli/main.ts", command);
for (const [name, from] of Object.entries(LIBRARIES)) {
  const entry = fileURLToPath(import.meta.resolve(from));
  modules.push(...(await bundle(entry, { file: `dist/libraries/${name}.cjs`, format: "cjs", exports: "named" })));
}
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf(modules));
await bundle("src/cli/launch.ts", command);
writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
writeCodeCaches();

writeManifest("dist", listFiles("dist"));
