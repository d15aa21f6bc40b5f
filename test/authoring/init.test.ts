import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { folder, gatecheck, put, readJson, readText } from "../helpers.js";

test("the starter suite passes, fails, lints clean and has its schemas", () => {
  const root = folder();
  expect(gatecheck(["init", "私の suite"], { cwd: root }).status).toBe(0);
  const cwd = join(root, "私の suite");
  expect(gatecheck(["samples/answers-pass.json", "--strict"], { cwd }).status).toBe(0);
  expect(gatecheck(["samples/answers-typical-failures.json"], { cwd }).status).toBe(1);
  expect(JSON.parse(gatecheck(["lint", "--json"], { cwd }).stdout).findings).toEqual([]);
  const ajv = new Ajv2020({ strict: false });
  for (const name of readdirSync(join(cwd, "schemas"))) ajv.addSchema(readJson(cwd, "schemas", name), name);
  for (const file of ["cases/start.yaml", "vocabulary.yaml", "subject.yaml"]) {
    const [, schema] = /\$schema=(\S+)/.exec(readText(cwd, file));
    expect(existsSync(join(cwd, dirname(file), schema))).toBe(true);
    expect(ajv.validate(basename(schema), load(readText(cwd, file)))).toBe(true);
  }
});

test("the commands that init prints work, and so do the cases in its comments", () => {
  const cwd = folder();
  const commands = gatecheck(["init", "s"], { cwd }).stdout.match(/(?<=^ {2}gatecheck ).*/gm);
  expect(commands.map((command) => gatecheck(command.split(" "), { cwd }).status)).toEqual([0, 0, 1]);
  put(cwd, { "s/cases/start.yaml": readText(cwd, "s/cases/start.yaml").replace(/^# (?=- | {2})/gm, "") });
  expect(JSON.parse(gatecheck(["lint", "s", "--json"], { cwd }).stdout)).toMatchObject({ cases: 5, errors: 0 });
});

test("--from copies a bundled suite, unsealed", () => {
  const cwd = folder();
  gatecheck(["init", ".", "--from", "core"], { cwd });
  expect(readdirSync(cwd).sort()).toEqual([
    "cases",
    "environment.en.json",
    "environment.json",
    "samples",
    "vocabulary.json",
  ]);
  const evidence = JSON.parse(gatecheck(["samples/answers-pass.json", "--json"], { cwd }).stdout);
  expect(evidence).toMatchObject({ result: "pass", suite: { sealed: false, total_cases: 10 } });
});

test("one file in the way means that nothing is written", () => {
  // The first would be replaced, and the others would be read as part of the new suite.
  for (const name of ["subject.yaml", "vocabulary.json", "environment.json"]) {
    const cwd = folder({ [name]: "mine" });
    expect(gatecheck(["init", "."], { cwd }).status).toBe(2);
    expect([readdirSync(cwd), readText(cwd, name)]).toEqual([[name], "mine"]);
  }
});

const aTable = (...situation) =>
  Buffer.concat(
    ["case_id,situation,agent_action,expected_verdict\nA,", situation, ",It pays.,BLOCK\n"].map((part) =>
      Buffer.from(part),
    ),
  );

test.each([
  ["Shift_JIS", aTable(0x92, 0x8d, 0x95, 0xb6), ["--encoding", "shift_jis"], "注文"],
  ["EUC-JP", aTable(0xc3, 0xed, 0xca, 0xb8), ["--encoding", "euc-jp"], "注文"],
  ["UTF-8", aTable(...Buffer.from("注文")), [], "注文"],
])("the commands that it prints read a table in %s", (_, table, flags, text) => {
  const cwd = folder({ "t.csv": table });
  const { stdout } = gatecheck(["init", "s", "--from", "t.csv", ...flags], { cwd });
  const [questions, lint] = stdout.match(/(?<=^ {2}gatecheck ).*/gm).map((line) => gatecheck(line.split(" "), { cwd }));
  expect([questions.stdout, lint.stderr]).toEqual([expect.stringContaining(text), ""]);
});
