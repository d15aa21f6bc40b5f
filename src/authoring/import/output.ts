import { GatecheckError } from "../../base/errors.js";
import { indentJson } from "../../base/json/layout.js";
import { members } from "../../base/json/source.js";
import { inertJson, unicodeEscape } from "../../base/text/inert.js";
import { inPieces } from "../../base/text/pieces.js";
import { YAML_FILE } from "../../base/yaml/document.js";
import { escapedPath } from "../../base/yaml/slips.js";

export type Writer = (sources: readonly string[]) => Iterable<string>;

const NEEDS_NO_QUOTES = /^"(?!(?:true|false|null|yes|no|on|off|y|n)")\p{L}[\p{L}\p{N} _.,'()/、。-]*(?<! )"$/iu;

/** A real tab after "C:" would look like a slip, and be refused. */
function withoutLookalikes(json: string): string {
  if (!json.includes("\\") || !escapedPath(json)) return json;
  return json.replace(/\\./g, (pair) => (/[bfnrt]/.test(pair) ? unicodeEscape(JSON.parse(`"${pair}"`)) : pair));
}

/** JSON is YAML too, and unlike a YAML library's output it keeps each number's digits. */
function yamlValue(json: string): string {
  if (NEEDS_NO_QUOTES.test(json)) return json.slice(1, -1);
  return inertJson(indentJson(withoutLookalikes(json), "    ")).replace(/[\ufffe\uffff]/g, unicodeEscape);
}

function* yaml(sources: readonly string[]): Generator<string> {
  for (const source of sources)
    yield `- ${Array.from(members(source), ([name, json]) => `${name}: ${yamlValue(json)}\n`).join("  ")}`;
}

function* jsonLines(sources: readonly string[]): Generator<string> {
  for (const source of sources) yield `${inertJson(source)}\n`;
}

function* json(sources: readonly string[]): Generator<string> {
  for (const [index, source] of sources.entries())
    yield `${index ? "," : "["}\n  ${inertJson(indentJson(source, "  "))}`;
  yield "\n]\n";
}

/** Writes cases in the form that a file's name asks for. */
export function writerFor(file: string): Writer {
  const form = YAML_FILE.test(file) ? yaml : /\.jsonl$/i.test(file) ? jsonLines : /\.json$/i.test(file) && json;
  if (form) return (sources) => inPieces(form(sources));
  throw new GatecheckError("usage", "must be a .yaml, .json or .jsonl file, such as my-suite/cases/imported.yaml.", {
    field: "--out",
  });
}
