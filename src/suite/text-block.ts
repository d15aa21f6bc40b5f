// A field that is indented as far as the block of text above it becomes part of that text.
import type { JsonObject } from "../base/json/parse.js";
import type { YamlNode } from "../base/yaml/nodes.js";
import { DISTINCTIVE } from "./misplaced.js";
import { isKnownField } from "./near-miss.js";

export interface FieldInText {
  name: string;
  line: number;
}

const KEY = /^ *(\w+):(?: |$)/;
const FIELD_LINE = new RegExp(`^ *(?:${DISTINCTIVE.join("|")}):(?: |$)`, "m");

const indentOf = (line: string): number => line.search(/\S/);

/** A slip leaves nothing but fields of a case to the end of the block. Quoted YAML lies under a key, or text follows. */
function endsInFields(lines: readonly string[], start: number): boolean {
  const indent = indentOf(lines[start] ?? "");
  const opensIt = (line: string): boolean => indentOf(line) < indent && line.trimEnd().endsWith(":");
  const belongs = (line: string): boolean =>
    indentOf(line) > indent || /^\s*(?:[-#\]]|$)/.test(line) || isKnownField(KEY.exec(line)?.[1] ?? "");
  return !lines.slice(0, start).some(opensIt) && lines.slice(start).every(belongs);
}

function inBlock(typed: string, firstLine: number, whole: JsonObject): FieldInText | undefined {
  if (!FIELD_LINE.test(typed)) return undefined;
  const lines = typed.split(/\r\n?|\n/);
  const names = lines.map((line) => KEY.exec(line)?.[1] ?? "");
  // With a verdict beside the case's own, it is another case, quoted.
  if ("expected_verdict" in whole && /^[ -]*expected_verdict:/m.test(typed)) return undefined;
  for (const name of DISTINCTIVE) {
    const index = name in whole ? -1 : names.lastIndexOf(name);
    if (index >= 0 && endsInFields(lines, index)) return { name, line: firstLine + index };
  }
  return undefined;
}

/** A field that the case lacks, at the end of any block of text in it. */
export function fieldInText(node: YamlNode, whole: JsonObject): FieldInText | undefined {
  if (node.kind === "scalar") return node.block && inBlock(node.block.typed, node.block.line, whole);
  for (const child of node.kind === "list" ? node.items : node.members.values()) {
    const found = fieldInText(child, whole);
    if (found) return found;
  }
  return undefined;
}
