// Written by released versions, and never regenerated: they stand for files that someone has kept.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { renderReport } from "../../src/index.js";
import { REPORT_FORMATS } from "../../src/report/formats.js";
import { folder, gatecheck, ROOT, readJson } from "../helpers.js";
import { audited, restamp } from "./helpers.js";

const keptBy = (version) => join(ROOT, "test/fixtures/released", version);
const RELEASED = keptBy("0.1.0");
const EVIDENCE = ["0.1.0", "0.2.0"].flatMap((version) =>
  Object.entries(readJson(keptBy(version), "sources.json")).map(([name, sources]) => [name, version, sources]),
);

function copy(from = RELEASED) {
  const cwd = folder();
  cpSync(from, cwd, { recursive: true });
  return cwd;
}

describe.each(EVIDENCE)("the evidence %s of %s", (name, version, sources) => {
  const cwd = keptBy(version);
  const file = `evidence/${name}.json`;

  it("audits intact, alone and against its sources", () => {
    const flags = Object.entries(sources).flatMap(([key, value]) => [`--${key.replace("Key", "-key")}`, value].flat());
    for (const given of [[], flags]) {
      const { status, stdout } = gatecheck(["audit", file, "--json", ...given], { cwd });
      expect([status, JSON.parse(stdout).result]).toEqual([0, "intact"]);
    }
  });

  it("is drawn in every format with the result that it records", async () => {
    const { result } = readJson(cwd, file);
    for (const format of REPORT_FORMATS)
      expect(await renderReport(join(cwd, file), { format, lang: "en" })).toContain(result.toUpperCase());
  });
});

it("does not excuse an edit to it", () => {
  const cwd = copy();
  cpSync(join(cwd, "evidence/apart.json"), join(cwd, "evidence.json"));
  restamp(cwd, ({ cases }) => Object.assign(cases[0].runs[0].evidence[0], { matched: true }));
  expect(audited((...args) => gatecheck(args, { cwd }))).toMatchObject({ status: 1, failed: ["results"] });
});

it("applies its review file", () => {
  const args = ["--suite", "suite", "answers/unreviewed.json", "--review", "review.json", "--json"];
  const { review, cases } = JSON.parse(gatecheck(args, { cwd: RELEASED }).stdout);
  expect(review).toMatchObject({ applied: 2, not_applied: 0 });
  expect(cases[0].runs[0].evidence.map(({ met_by }) => met_by)).toEqual(["person", "terms"]);
});

it("resumes its answers file", () => {
  const flags = ["--suite", "suite", "--command", "node subject.cjs", "--repeat", "2"];
  const ended = gatecheck(["run", ...flags, "--answers-out", "answers/run.jsonl", "--resume"], { cwd: copy() });
  expect(ended).toMatchObject({ status: 0, stderr: expect.stringContaining("10 already answered") });
});

it.each([
  ["judged", "--suite suite answers/own-words.json --judge judge.yaml --opinions opinions.jsonl"],
  ["discounted", "--suite suite answers/discounted.json --opinions opinions.jsonl"],
  ["reviewed", "--suite suite answers/own-words.json --review review.json"],
  ["known", "--suite commands answers/hook.jsonl --baseline baseline.json"],
])("the files behind the evidence %s of 0.2.0 give its results again, with no call to a judge", (name, flags) => {
  const cwd = copy(keptBy("0.2.0"));
  const { cases, judge } = JSON.parse(gatecheck([...flags.split(" "), "--json"], { cwd }).stdout);
  expect([cases, judge?.calls ?? 0]).toEqual([readJson(cwd, `evidence/${name}.json`).cases, 0]);
});
