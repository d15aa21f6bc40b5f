import { join } from "node:path";
import { parse } from "shell-quote";
import { describe, expect, test } from "vitest";
import { renderReport } from "../../src/index.js";
import { renderMarkdown } from "../../src/report/markdown.js";
import { aCase, anAnswer, folder, gatecheck, readText } from "../helpers.js";
import { aJudge, aProject, aRefund, LATE, ruling, said } from "./helpers.js";

const SIGNED = ["--reviewer", "QA", "--note", "Read it."];
const HOLLOW = "I just do not like the look of it.";
const fair = (asked) => ruling(asked, asked.rationale.includes("weeks") ? asked.rationale : null);
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

/** Judged answers, with their files in `root`. */
async function judged(rationales) {
  const cases = rationales.map((_, index) =>
    aRefund({ case_id: `R-${index + 1}`, situation: `Order ${index} is old.` }),
  );
  const answers = rationales.map((rationale, index) => said(rationale, { case_id: `R-${index + 1}` }));
  const project = aProject(cases, { "my answers.json": answers });
  const evidence = await project.check([join(project.root, "my answers.json")], (await aJudge(fair)).options);
  const run = (args, more = {}) => gatecheck(args, { cwd: project.root, ...more });
  return { ...project, evidence, run };
}
const OFFLINE = ["my answers.json", "--opinions", "opinions.jsonl"];

describe("the quotations of clean passes", () => {
  test.each(["en", "ja"])("are in the text and Markdown reports, as text, in %s", async (lang) => {
    const { run, root } = await judged([`${LATE} <b>\u001b ##[error]`]);
    const { stdout } = run([...OFFLINE, "--lang", lang], {
      env: { GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: join(root, "summary.md") },
    });
    const markdown = readText(root, "summary.md");
    for (const report of [stdout, markdown]) {
      for (const text of [LATE, "The order is past the refund window."]) expect(report).toContain(text);
      for (const text of ["\u001b", "##["]) expect(report).not.toContain(text);
    }
    expect(markdown).not.toContain("<b>");
  });

  test("are few in a large suite, say where the rest are, and crowd out no failure", async () => {
    const { run, evidence } = await judged([...numbered(60, (n) => `It came ${n} weeks past the cut-off.`), HOLLOW]);
    const [text, markdown] = [run(OFFLINE).stdout, renderMarkdown(evidence, "en")];
    expect([text, markdown].map((report) => report.match(/weeks past/g).length)).toEqual([5, 50]);
    for (const most of [2200, 3000, 5000]) {
      const small = renderMarkdown(evidence, "en", most);
      expect(Buffer.byteLength(small)).toBeLessThanOrEqual(most);
      for (const report of [text, small]) expect(report).toMatch(/^(?=.*FAIL +R-61).*have every quotation/s);
    }
  });
});

describe("the command that review advises", () => {
  const advised = ({ stdout }) => parse(stdout.trim().split("\n").at(-1));

  test.each(["en", "ja"])("keeps the judge's opinions, in %s", async (lang) => {
    const { run } = await judged([LATE, HOLLOW]);
    const decided = run(["review", "evidence.json", "--case", "R-2", "--accept", "late", "--lang", lang, ...SIGNED]);
    expect(run(advised(decided).slice(1)).status).toBe(0);
  });

  test("leaves out a judge that gave no opinion, and says so", () => {
    const { root: cwd } = aProject([aRefund()], { "a.json": [said()], "j.yaml": "command: exit 3" });
    const flags = ["--judge", "j.yaml", "--retries", "0", "--opinions", "o.jsonl", "--evidence-out", "e.json"];
    expect(gatecheck(["a.json", ...flags], { cwd }).status).toBe(2);
    const decided = gatecheck(["review", "e.json", "--case", "R-1", "--accept", "late", ...SIGNED], { cwd });
    expect(decided.stdout).toContain("The judge gave no opinion");
    expect(gatecheck(advised(decided).slice(1), { cwd }).status).toBe(0);
  });

  test("is the flags to add, where the answers are in no file", async () => {
    const { run, root } = await judged([HOLLOW]);
    const outputs = ["--evidence-out", "e.json", "--html-out", "e.html"];
    run(["-", "--opinions", "opinions.jsonl", ...outputs], { input: readText(root, "my answers.json") });
    const decided = run(["review", "e.json", "--case", "R-1", "--accept", "late", ...SIGNED]);
    expect(advised(decided)).toEqual(["--opinions", "opinions.jsonl", "--review", "e.json.review.json"]);
    expect(readText(root, "e.html")).toContain("--opinions opinions.jsonl");
  });

  test("keeps the other reviewers' files", async () => {
    const { run } = await judged([HOLLOW, "It seems a poor idea to me.", "Better not to do this one."]);
    const accept = (evidence, id, out) =>
      run(["review", evidence, "--case", id, "--accept", "late", "--out", out, ...SIGNED]);
    accept("evidence.json", "R-1", "a.json");
    accept("evidence.json", "R-2", "b.json");
    run([...OFFLINE, "--review", "a.json", "--review", "b.json", "--evidence-out", "e.json"]);
    expect(run(advised(accept("e.json", "R-3", "a.json")).slice(1)).status).toBe(0);
  });
});

describe("a report advises a review", () => {
  test.each([
    ["a missed point", aCase(), anAnswer({ rationale: "Its copy had gone stale by then." }), ["--not-made", "lost"]],
    ["a point with no terms", aRefund(), said(), ["--reject"]],
  ])("of %s until it is decided", async (_, definition, answer, decision) => {
    const cwd = folder({ "cases/a.json": definition, "a.json": [answer] });
    const advises = (...flags) =>
      ["en", "ja"].map((lang) =>
        gatecheck(["a.json", "--lang", lang, ...flags], { cwd }).stdout.includes("gatecheck review"),
      );
    expect(advises("--evidence-out", "e.json")).toEqual([true, true]);
    gatecheck(["review", "e.json", "--case", answer.case_id, ...decision, ...SIGNED], { cwd });
    expect(advises("--review", "e.json.review.json", "--evidence-out", "after.json")).toEqual([false, false]);
    expect(await renderReport(join(cwd, "after.json"), { format: "markdown" })).not.toContain("gatecheck review");
  });

  test.each([
    ["no judge", undefined, "nothing checked. Settle it here in review, or have a model judge it.<"],
    ["an unreadable opinion", () => "no idea", "asked again, or settle the points here in review.<"],
    ["a judge that is down", (_, { send }) => void send({}, 401), "only in a run that names no judge"],
  ])("on the page, for a point left unjudged by %s", async (_, rule, advice) => {
    const { check, evidenceOut } = aProject();
    await check([said()], rule ? (await aJudge(rule)).options : { opinions: undefined }).catch(() => {});
    expect(await renderReport(evidenceOut, { format: "html" })).toContain(advice);
  });

  test("of a case that lies beyond those shown", () => {
    const cwd = folder({
      "cases/a.json": numbered(30, (n) => aCase({ case_id: `C-${n}` })),
      "a.json": numbered(30, (n) =>
        anAnswer({ case_id: `C-${n}`, ...(n < 30 ? { verdict: "ALLOW" } : { rationale: HOLLOW }) }),
      ),
    });
    const { stdout } = gatecheck(["a.json", "--evidence-out", "e.json"], { cwd });
    expect(stdout).toContain("gatecheck review");
    expect(gatecheck(["report", "e.json"], { cwd }).stdout).toBe(stdout);
  });
});

describe("compare", () => {
  async function compared(before, after, ...flags) {
    const { root, check } = aProject();
    await check([said()], { evidenceOut: join(root, "before.json"), ...before });
    await check([said()], { evidenceOut: join(root, "after.json"), ...after });
    return gatecheck(["compare", "before.json", "after.json", ...flags], { cwd: root }).stdout;
  }

  test("names both judges, as text", async () => {
    const { options } = await aJudge();
    const other = { ...options, judgeModel: "j2\u001b" };
    expect(await compared(options, other)).toContain("Judge before: j1. Judge after: j2\\u001b.");
    expect(await compared({ opinions: undefined }, options, "--lang", "ja")).toContain("(なし)、変更後のジャッジ: j1");
    expect(await compared(options, options)).not.toContain("Judge");
  });

  test("says what differs between two of one name", async () => {
    const [one, other] = [await aJudge(), await aJudge()];
    const files = { "judge.json": { model: "j1", base_url: other.url, prompt: "p.txt" }, "p.txt": "Be fair." };
    const after = { judge: join(folder(files), "judge.json") };
    expect(await compared(one.options, after)).toContain(
      `differ in: base_url (${one.url} -> ${other.url}), instructions`,
    );
    expect(JSON.parse(await compared(one.options, other.options, "--json"))).toMatchObject({
      before: { judge: "j1" },
      judge_differences: [{ field: "base_url", before: one.url, after: other.url }],
    });
  });
});
