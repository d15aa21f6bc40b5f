// The least that any verifier on Node must do: read, parse and hash the input, then write and hash it again.
// usage: floor SUITE ANSWERS EVIDENCE
import { hash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [suite = "", answers = "", evidence = ""] = process.argv.slice(2);
const files = [...readdirSync(join(suite, "cases")).map((name) => join(suite, "cases", name)), answers];
const contents = files.map((file) => {
  const bytes = readFileSync(file);
  hash("sha256", bytes);
  const text = bytes.toString();
  for (const json of file.endsWith(".jsonl") ? text.trimEnd().split("\n") : [text]) JSON.parse(json);
  return bytes;
});
const output = Buffer.concat(contents);
hash("sha256", output);
writeFileSync(evidence, output);
