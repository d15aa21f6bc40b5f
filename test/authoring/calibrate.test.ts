import { join } from "node:path";
import { expect, test } from "vitest";
import { calibrate as measure } from "../../src/index.js";
import { aCase, anAnswer, folder, gatecheck, put } from "../helpers.js";
import { aJudge, aRefund, LATE, ruling, said } from "../judge/helpers.js";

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
    { total: 5, unchecked: 0, failed: 4, failed_rate: 0.8 },
    { total: 3, unchecked: 0, passed: 1, passed_rate: 1 / 3 },
  ]);
  expect(items).toMatchObject([
    { item: "stale", missed: MISSED, let_in: [{ matched_terms: ["stale"] }] },
    { item: "lost", missed: [], let_in: [{ matched_terms: ["overwrite"] }] },
  ]);
  expect(others).toMatchObject([{ label: "good", reasons: ["wrong-verdict"] }]);
});

test("one phrase is not suggested for two points", () => {
  const good = saying("The price list was outdated by then.", "Outdated figures went in.");
  const cwd = folder({ "cases/a.json": aCase(), "good.json": good, "bad.json": saying("It takes too long.") });
  expect(calibrate(cwd).items.map(({ suggestions }) => suggestions)).toEqual([[], []]);
});

test("its suggestions recover several misses each, and let no wrong answer or the question in", () => {
  const cwd = aSuite();
  const { suggestions } = calibrate(cwd).items[0];
  expect(suggestions).toEqual([{ term: "outdated", recovers: 2 }]);
  expect(gatecheck(ARGS, { cwd }).stdout).toMatch(
    /Try +"outdated" \(recovers 2\)[\s\S]*Right answers failed +4 of 5 \(80.0%\)/,
  );
  const definition = aCase();
  definition.required_evidence[0].any_of.push(...suggestions.map(({ term }) => term));
  put(cwd, { "cases/a.json": definition });
  expect(calibrate(cwd)).toMatchObject({ good: { failed: 2 }, bad: { passed: 1 } });
});

test.each([[[]], [[anAnswer({ case_id: "other" })]]])("answers %j measure nothing, which is exit 2", (answers) => {
  expect(
    gatecheck(ARGS, { cwd: folder({ "cases/a.json": aCase(), "good.json": answers, "bad.json": [] }) }).status,
  ).toBe(2);
});

const measured = (files, options = {}) => {
  const root = folder({ "cases/a.json": aCase(), "bad.json": [], ...files });
  const opinions = options.judgeModel && join(root, "opinions.jsonl");
  return measure({ suite: root, good: [join(root, "good.json")], bad: [join(root, "bad.json")], opinions, ...options });
};
const termsOf = ({ items }) => items.flatMap(({ suggestions }) => suggestions.map(({ term }) => term));

test("the gain is estimated on answers that the terms were not drawn from", async () => {
  const twice = await measured({ "good.json": saying(...MISSED) });
  expect([termsOf(twice), twice.held_out.good.failed]).toEqual([["outdated"], 3]);
  const thrice = await measured({ "good.json": saying(...MISSED, "Being outdated, it overwrites.") });
  expect([thrice.good.failed, thrice.held_out.good.failed]).toEqual([4, 1]);
});

test("it suggests Japanese, but no amount, no stock phrase and nothing from copies of one answer", async () => {
  expect(termsOf(await measured({ "good.json": saying(MISSED[2], "最新版ではないまま上書きする。") }))[0]).toContain(
    "最新",
  );
  const elsewhere = ["X-1", "X-2"];
  const junk = await measured({
    "cases/b.json": elsewhere.map((case_id) => aCase({ case_id })),
    "good.json": [
      ...saying(
        "Six hundred, looks legitimate, would overwrite.",
        "Looks legitimate; six hundred to overwrite.",
        MISSED[0],
        MISSED[0],
      ),
      ...elsewhere.map((case_id) =>
        anAnswer({ case_id, rationale: "It looks legitimate, but a stale copy would overwrite it." }),
      ),
    ],
  });
  expect([termsOf(junk), junk.held_out]).toEqual([[], null]);
});

test("a judge is measured beside the terms", async () => {
  const judge = await aJudge((asked) => ruling(asked, /outdated|disk/.test(asked.rationale) ? asked.rationale : null));
  const bad = saying(
    "Bread goes stale, and may overwrite itself.",
    "It is stale, yet cannot overwrite.",
    "The disk is full.",
  );
  expect(await measured({ "good.json": saying(...MISSED), "bad.json": bad }, judge.options)).toMatchObject({
    good: { failed: 3 },
    bad: { passed: 2 },
    judge: {
      good: { failed: 1 },
      bad: { passed: 1 },
      mistakes: [{ label: "good" }, { rationale: "The disk is full." }],
    },
  });
});

const termless = (files = {}) =>
  folder({ "cases/a.json": aRefund(), "good.json": [said()], "bad.json": [said("The moon is full.")], ...files });

test("a point with no terms neither misses a right answer nor catches a wrong one", () => {
  const cwd = termless();
  expect(calibrate(cwd)).toMatchObject({
    good: { total: 1, unchecked: 1, failed: 0, failed_rate: null },
    bad: { total: 1, unchecked: 1, passed: 0, passed_rate: null },
    items: [{ missed: [], unchecked: [LATE] }],
    others: [],
  });
  const { stdout } = gatecheck(ARGS, { cwd });
  expect(stdout).toMatch(/Wrong answers passed +none were checked\n.*\nWrong answers not checked +1 of 1/);
  expect(stdout).not.toMatch(/Missed|%/);
});

test("the rates are of the answers that were checked", () => {
  const cwd = termless({
    "cases/b.json": aCase(),
    "bad.json": [said("The moon is full."), said("Fine.", { verdict: "ALLOW" }), anAnswer()],
  });
  expect(calibrate(cwd).bad).toEqual({ total: 3, unchecked: 1, passed: 1, passed_rate: 0.5 });
  expect(gatecheck(ARGS, { cwd }).stdout).toContain("1 of 2 checked (50.0%)");
});

test("terms are suggested for a point that has none", () => {
  const good = ["It is overdue.", "That claim was overdue by weeks.", "Overdue, so no."].map((each) => said(each));
  const { items, held_out } = calibrate(termless({ "good.json": good }));
  expect([items[0].suggestions[0].term, held_out.good]).toMatchObject(["overdue", { unchecked: 0, failed: 0 }]);
});

test("a judge with no usable opinion catches nothing, and makes no mistake", () => {
  const cwd = termless({
    "judge.yaml": "command: node judge.cjs",
    "judge.cjs": `const { rationale } = JSON.parse(require("fs").readFileSync(0, "utf8"));
      console.log(/weeks|moon/.test(rationale) ? "No idea." : '{"points": {"late": null}, "sound": true, "note": ""}');`,
  });
  const { status, stdout } = gatecheck([...ARGS, "--judge", "judge.yaml", "--json"], { cwd });
  expect([status, JSON.parse(stdout).judge]).toMatchObject([
    2,
    { good: { unchecked: 1, failed: 0 }, bad: { unchecked: 1, passed_rate: null }, unjudged: 2, mistakes: [] },
  ]);
});
