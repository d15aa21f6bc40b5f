import { execSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { build, type OutputOptions, type Plugin } from "rolldown";
import { listFiles } from "../src/files/list.js";
import { writeManifest } from "../src/manifest/write.js";
import { writeCodeCache } from "./code-cache.js";
import { licencesOf } from "./licences.js";
import { compilePage } from "./page.js";
import { compileValidators } from "./validators.js";

/** Commander loads child_process, and with it Node's networking, for a feature that gatecheck does not use. */
const withoutSubprocesses: Plugin = {
  name: "commander-without-subprocesses",
  transform: (code, id) => (id.includes("commander") ? code.replace("require('node:child_process')", "{}") : null),
};

/** Each bundle lies two folders below the package's root, which src/package.ts relies on. Returns its modules. */
async function bundle(input: string, output: OutputOptions): Promise<string[]> {
  const built = await build({
    input,
    platform: "node",
    transform: { target: "node20" },
    plugins: [withoutSubprocesses],
    preserveEntrySignatures: "allow-extension",
    checks: { ineffectiveDynamicImport: false },
    output: { minify: { mangle: false, codegen: { asciiOnly: true } }, ...output },
  });
  return built.output.flatMap((chunk) => (chunk.type === "chunk" ? chunk.moduleIds : []));
}

rmSync("dist", { recursive: true, force: true });
compileValidators();
compilePage();

await bundle("src/index.ts", { dir: "dist/lib", format: "esm" });
execSync("npx tsc -p tsconfig.types.json", { stdio: "inherit" });

const command: OutputOptions = { dir: "dist/cli", format: "cjs", strict: true, dynamicImportInCjs: false };
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf(await bundle("src/cli/main.ts", command)));
await bundle("src/cli/launch.ts", command);
writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
writeCodeCache();

writeManifest("dist", listFiles("dist"));
