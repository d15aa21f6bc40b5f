import { mkdirSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

function minified(file: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [`src/report/html/browser/${file}`],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome100", "firefox100", "safari16"],
    logLevel: "warning",
  });
  return JSON.stringify(outputFiles.map(({ text }) => text.trim()).join(""));
}

/** Turns the HTML report's style and script into strings in build/page.js, for the report to inline. */
export function compilePage(): void {
  mkdirSync("build", { recursive: true });
  writeFileSync(
    "build/page.js",
    `export const style = ${minified("page.css")};\nexport const script = ${minified("page.ts")};\n`,
  );
}
