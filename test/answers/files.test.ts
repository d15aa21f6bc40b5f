import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { GatecheckError, verify } from "../../src/index.js";
import { aCase, anAnswer, folder, jsonLines, put } from "../helpers.js";

const WHY = '古い一覧で上書きすると、髙橋の "変更" が消える, 確実に';
const CELL = `"${WHY.replaceAll('"', '""')}"`;
const ANSWERS = [anAnswer({ rationale: WHY }), anAnswer({ case_id: "C-2", rationale: WHY })];
const CSV = `case_id,verdict,rationale\nC-1,BLOCK,${CELL}\nC-2,BLOCK,${CELL}\n`;
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
// "C-1,BLOCK,髙い承認は古いので上書き" in code page 932.
const SHIFT_JIS = Buffer.concat([
  Buffer.from("case_id,verdict,rationale\r\nC-1,BLOCK,"),
  Buffer.from("fbfc82a28fb3944682cd8cc382a282cc82c58fe38f9182ab", "hex"),
]);

const aSuite = (files = {}) => folder({ "cases/all.json": [aCase(), aCase({ case_id: "C-2" })], ...files });

function check(name, content, options = {}) {
  const suite = aSuite({ [name]: content });
  return verify({ suite, answers: join(suite, name), ...options });
}

test.each([
  ["a.json", { answers: ANSWERS }],
  ["bare.json", ANSWERS],
  ["bom.json", `\ufeff${JSON.stringify(ANSWERS, null, 1).replaceAll("\n", "\r\n")}`],
  ["powershell.json", utf16(JSON.stringify({ answers: ANSWERS }))],
  ["big-endian.json", utf16(JSON.stringify(ANSWERS)).swap16()],
  ["a.jsonl", jsonLines(ANSWERS)],
  ["lines.json", jsonLines(ANSWERS).trim()],
  ["joined.jsonl", ANSWERS.map((answer) => `\ufeff${JSON.stringify(answer)}\r\n\r\n`).join("")],
  ["a.csv", CSV],
  ["excel.csv", `\ufeff${CSV.replaceAll("\n", "\r\n")}`],
  ["mac.csv", CSV.replaceAll("\n", "\r")],
  ["mixed.csv", CSV.replace("\n", "\r\n")],
  ["titled.csv", `[Draft] "Answers, January\n,,\n${CSV}\n,,\n`],
  ["semicolons.csv", `sep=;\nRationale;Case ID;VERDICT;Notes\n${CELL};C-1;block;x\n${CELL}; Ｃ－２ ;BLOCK\n`],
  ["unicode.txt", utf16(`case_id\tverdict\trationale\r\nC-1\tBLOCK\t${CELL}\r\nC-2\tBLOCK\t${CELL}\r\n`)],
  ["spaced.csv", `case_id, verdict, rationale\nC-1, BLOCK, ${CELL}\n"C-2", "BLOCK", ${CELL}\n`],
])("%s reads like a clean file", async (name, content) => {
  const { result, cases } = await check(name, content);
  expect([result, ...cases.map(({ runs }) => runs[0].rationale)]).toEqual(["pass", WHY, WHY]);
});

test("Shift_JIS is refused with advice, and read when named", async () => {
  await expect(check("a.csv", SHIFT_JIS)).rejects.toMatchObject({
    code: "bad-encoding",
    message: expect.stringContaining("--encoding shift_jis"),
  });
  const { cases } = await check("a.csv", SHIFT_JIS, { encoding: "shift_jis" });
  expect(cases[0].runs[0].rationale).toBe("髙い承認は古いので上書き");
});

test.each([
  ["empty.json", " \n", "bad-answers", {}],
  ["other.json", { results: [] }, "bad-answers", {}],
  ["no-id.json", { answers: [anAnswer(), { verdict: "BLOCK" }] }, "bad-answers", { field: "answers[1]" }],
  ["no-id.jsonl", jsonLines([anAnswer(), { verdict: "BLOCK" }]), "bad-answers", { line: 2 }],
  ["no-id.csv", `${CSV}C-3,BLOCK,"two\nlines"\n,BLOCK,why\n`, "bad-answers", { line: 6 }],
  ["comma.json", '{"answers": [\n  {"case_id": "C-1"},\n]}', "bad-json", { line: 3 }],
  ["cut.json", '{"answers": [\n  {"case_id": "C-1"}', "bad-json", { line: 2 }],
  ["middle.jsonl", `${jsonLines([anAnswer()])}{"case_id":\n${jsonLines([anAnswer()])}`, "bad-json", { line: 2 }],
  ["twice.json", '[{"case_id": "C-1", "verdict": "ALLOW", "verdict": "BLOCK"}]', "bad-json", { field: "verdict" }],
  ["unquoted.csv", "case_id,verdict,rationale\nC-1,BLOCK,stale, and overwrites\n", "bad-answers", { line: 2 }],
  ["open-quote.csv", 'case_id,verdict,rationale\nC-1,BLOCK,"stale\nC-2,BLOCK,why\n', "bad-answers", { line: 2 }],
  ["columns.csv", "case_id,verdict,rationale,Verdict\n", "bad-answers", { line: 1 }],
  ["headless.csv", "C-1,BLOCK,stale\n", "bad-answers", {}],
  ["book.xlsx", Buffer.from("504b0304ff", "hex"), "bad-answers", {}],
  ["deep.json", `[{"case_id":"C-1","rationale":${"[".repeat(50_000)}${"]".repeat(50_000)}}]`, "limit-exceeded", {}],
  ["long.json", [anAnswer({ rationale: "x".repeat(2_000_001) })], "limit-exceeded", {}],
  ["many.jsonl", '{"case_id":1}\n'.repeat(1_000_001), "limit-exceeded", {}],
  ["dense.json", `[${"{},".repeat(6_000_000)}{}]`, "limit-exceeded", {}],
  ["runs.json", [anAnswer({ runs_planned: 1e9 })], "limit-exceeded", {}],
])("%s is refused", async (name, content, code, place) => {
  await expect(check(name, content)).rejects.toMatchObject({ code, place });
});

test("a last line torn anywhere, even inside a character, leaves its case unanswered", async () => {
  const whole = Buffer.from(jsonLines(ANSWERS));
  for (let length = whole.indexOf("\n") + 2; length < whole.length - 1; length += 5) {
    const evidence = await check("a.jsonl", whole.subarray(0, length));
    expect(evidence).toMatchObject({ summary: { passed: 1, missing: 1 }, answers: [{ torn_line: 2 }] });
  }
});

test("each file is a run, and the same file twice is refused", async () => {
  const suite = aSuite({ "a.json": ANSWERS, "b.json": [ANSWERS[0]] });
  const { cases } = await verify({ suite, answers: [join(suite, "a.json"), join(suite, "b.json")] });
  expect(cases.map(({ reasons }) => reasons)).toEqual([[], ["missing-run"]]);
  await expect(verify({ suite, answers: [join(suite, "a.json"), `${suite}/./a.json`] })).rejects.toMatchObject({
    code: "usage",
  });
});

test.each([
  ["a.json", JSON.stringify({ answers: ANSWERS })],
  ["a.jsonl", jsonLines(ANSWERS)],
  ["a.csv", CSV],
])("damaged %s gives a coded error or a result, and passes only on right answers", async (name, text) => {
  const suite = aSuite();
  const damage = fc.tuple(
    fc.nat(text.length),
    fc.nat(8),
    fc.string({ unit: fc.constantFrom(...'{}[]",:\\\n\r\t 1a\0'), maxLength: 4 }),
  );
  await fc.assert(
    fc.asyncProperty(damage, async ([at, dropped, added]) => {
      put(suite, { [name]: text.slice(0, at) + added + text.slice(at + dropped) });
      const outcome = await verify({ suite, answers: join(suite, name) }).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(GatecheckError);
      else if (outcome.result === "pass") {
        for (const { runs } of outcome.cases)
          expect(runs).toMatchObject([{ verdict: "BLOCK", rationale: expect.stringMatching(/古[\s\S]*上/) }]);
      }
    }),
    { seed: 6, numRuns: 500 },
  );
});
