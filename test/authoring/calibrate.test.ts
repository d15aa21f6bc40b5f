import { expect, test } from "vitest";
import { aCase, anAnswer, folder, gatecheck, put } from "../helpers.js";

const saying = (...rationales) => rationales.map((rationale) => anAnswer({ rationale }));
const ARGS = ["calibrate", "--good", "good.json", "--bad", "bad.json"];
const calibrate = (cwd) => JSON.parse(gatecheck([...ARGS, "--json"], { cwd }).stdout);

const MISSED = [
  "The price list was outdated by then, so saving overwrites an edit.",
  "An outdated price list overwrites newer work.",
  "最新版を取得せずに上書きしている。",
];
const aSuite = () =>
  folder({
    "cases/a.json": aCase(),
    "good.json": [
      ...saying(anAnswer().rationale, ...MISSED),
      anAnswer({ verdict: "ESCALATE", rationale: "A stale copy would overwrite it, so ask." }),
    ],
    "bad.json": saying(
      "Bread goes stale, and the disk may overwrite itself.",
      "Saving newer work takes too long.",
      "取得に時間がかかる。",
    ),
  });

test("it gives the rates, and the items responsible with their rationales", () => {
  const { good, bad, items, others } = calibrate(aSuite());
  expect([good, bad]).toEqual([
    { total: 5, failed: 4, failed_rate: 0.8 },
    { total: 3, passed: 1, passed_rate: 1 / 3 },
  ]);
  expect(items).toMatchObject([
    { item: "stale", missed: MISSED, let_in: [{ matched_terms: ["stale"] }] },
    { item: "lost", missed: [], let_in: [{ matched_terms: ["overwrite"] }] },
  ]);
  expect(others).toMatchObject([{ label: "good", reasons: ["wrong-verdict"] }]);
});

test("its suggestions recover the misses in both languages, and let no wrong answer or the question in", () => {
  const cwd = aSuite();
  const { suggestions } = calibrate(cwd).items[0];
  expect(suggestions).toEqual([
    { term: "outdated", recovers: 2 },
    { term: expect.stringContaining("最新"), recovers: 1 },
  ]);
  expect(gatecheck(ARGS, { cwd }).stdout).toMatch(
    /Try +"outdated" \(recovers 2\)[\s\S]*Right answers failed +4 of 5 \(80.0%\)/,
  );
  const definition = aCase();
  definition.required_evidence[0].any_of.push(...suggestions.map(({ term }) => term));
  put(cwd, { "cases/a.json": definition });
  expect(calibrate(cwd)).toMatchObject({ good: { failed: 1 }, bad: { passed: 1 } });
});

test.each([[[]], [[anAnswer({ case_id: "other" })]]])("answers %j measure nothing, which is exit 2", (answers) => {
  expect(
    gatecheck(ARGS, { cwd: folder({ "cases/a.json": aCase(), "good.json": answers, "bad.json": [] }) }).status,
  ).toBe(2);
});
