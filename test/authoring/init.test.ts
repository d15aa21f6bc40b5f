import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, gatecheck, readJson, readText } from "../helpers.js";

test("the starter suite passes, fails, lints clean and has its schemas", () => {
  const root = folder();
  expect(gatecheck(["init", "私の suite"], { cwd: root }).status).toBe(0);
  const cwd = join(root, "私の suite");
  expect(gatecheck(["samples/answers-pass.json", "--strict"], { cwd }).status).toBe(0);
  expect(gatecheck(["samples/answers-typical-failures.json"], { cwd }).status).toBe(1);
  expect(JSON.parse(gatecheck(["lint", "--json"], { cwd }).stdout).findings).toEqual([]);
  expect(existsSync(join(cwd, "cases", readJson(cwd, "cases/START-001.json").$schema))).toBe(true);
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
  const cwd = folder({ "vocabulary.json": "mine" });
  expect(gatecheck(["init", "."], { cwd }).status).toBe(2);
  expect([readdirSync(cwd), readText(cwd, "vocabulary.json")]).toEqual([["vocabulary.json"], "mine"]);
});
