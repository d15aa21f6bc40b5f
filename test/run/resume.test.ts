import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { anAnswer, folder, gatecheck, jsonLines, put, readJson, readText } from "../helpers.js";
import { AGENT, askedIds, cases, completion, linesOf, OUT, project, run, serve, start } from "./helpers.js";

const RESUME = [...AGENT, ...OUT, "--resume"];
const forget = (root) => rmSync(join(root, "asked.jsonl"));

test.skipIf(process.platform === "win32").each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
  ["SIGKILL", null],
])("after %s, resuming twice asks only what is missing", async (signal, code) => {
  let stalls = true;
  const server = await serve(({ id, send }) => (stalls && Number(id.slice(2)) > 5) || send(completion()));
  const root = project(cases(10));
  const { child, ended } = start(root, [...server.flags, ...OUT]);
  await vi.waitFor(() => expect([linesOf(root).length, server.requests.length]).toEqual([5, 9]), 20_000);
  child.kill(signal);
  expect((await ended).status).toBe(code);
  stalls = false;
  for (const _ of [1, 2]) expect((await run(root, [...server.flags, ...OUT, "--resume"])).status).toBe(0);
  expect(
    server.requests
      .slice(9)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(["C-10", "C-6", "C-7", "C-8", "C-9"]);
  expect(linesOf(root)).toHaveLength(10);
});

test.skipIf(process.platform === "win32")(
  "Ctrl-C ends the commands, and an unfinished repeat is no pass",
  async () => {
    const root = project(cases(2), "tries === 1 ? right() : hang()");
    const { child, ended } = start(root, [...AGENT, ...OUT, "--repeat", "3", "--concurrency", "1"]);
    await vi.waitFor(() => expect(askedIds(root)).toHaveLength(3), 20_000);
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ status: 130, stderr: expect.stringContaining("--resume") });
    const { status, stdout } = gatecheck(["answers.jsonl", "--json"], { cwd: root });
    expect([status, JSON.parse(stdout).cases[0].reasons]).toEqual([1, ["missing-run"]]);
  },
  30_000,
);

test.each([
  ["in the last line", (bytes) => bytes.length - 40, ["C-2"]],
  ["inside a character", (bytes) => bytes.lastIndexOf("古") + 1, ["C-2"]],
  ["in the first line", () => 5, ["C-1", "C-2"]],
  ["just before the first line end", (bytes) => bytes.indexOf("\n"), ["C-2"]],
])("a file that was cut %s is completed", async (_where, cut, again) => {
  const root = project(
    cases(2),
    `console.log("Verdict: BLOCK\\n手元の一覧は古いので、保存すると同僚の変更を上書きします。")`,
  );
  await run(root, [...RESUME, "--concurrency", "1"]);
  const bytes = readFileSync(join(root, "answers.jsonl"));
  put(root, { "answers.jsonl": bytes.subarray(0, cut(bytes)) });
  forget(root);
  expect((await run(root, RESUME)).status).toBe(0);
  expect(askedIds(root).sort()).toEqual(again);
  expect(linesOf(root)).toHaveLength(2);
});

test("an edited question is asked again, and an edited title is not", async () => {
  const root = project(cases(3));
  await run(root, RESUME);
  forget(root);
  put(root, { "cases/all.json": cases(3, (n) => (n === 2 ? { situation: "Another day." } : { title: "New" })) });
  expect((await run(root, RESUME)).status).toBe(0);
  expect(askedIds(root)).toEqual(["C-2"]);
});

test("an existing file is changed only when asked, and only by the same run", async () => {
  const root = project(cases(2));
  await run(root, RESUME);
  const before = readText(root, "answers.jsonl");
  for (const args of [
    [...AGENT, ...OUT],
    ["--command", "node agent.cjs v2", ...OUT, "--resume"],
    [...RESUME, "--lang", "ja"],
    [...RESUME, "--repeat", "2"],
    [...RESUME, "--shard", "1/2"],
  ]) {
    expect(await run(root, args)).toMatchObject({ status: 2, stderr: expect.stringContaining("[output-conflict]") });
    expect(readText(root, "answers.jsonl")).toBe(before);
  }
  expect((await run(root, [...AGENT, ...OUT, "--overwrite", "--case", "C-1"])).status).toBe(0);
  expect(linesOf(root)).toHaveLength(1);
});

test.each([jsonLines([anAnswer()]), '{"answers": []}', "my notes", '{"name": "cut'])(
  "--resume leaves alone a file that run did not write: %s",
  async (content) => {
    const root = project(cases(1), undefined, { "answers.jsonl": content });
    expect((await run(root, RESUME)).status).toBe(2);
    expect(readText(root, "answers.jsonl")).toBe(content);
  },
);

test("--repeat demands every run and names the unstable case", async () => {
  const root = project(cases(2), `id === "C-2" && tries === 3 ? console.log("ALLOW") : right()`);
  const { status, stdout } = await run(root, [...AGENT, ...OUT, "--repeat", "3", "--concurrency", "1"]);
  const [steady, unstable] = readJson(root, "evidence.json").cases;
  expect([status, steady.status, steady.runs.length]).toEqual([1, "pass", 3]);
  expect(unstable.reasons).toContain("unstable");
  expect(stdout).toMatch(/C-2[\s\S]*unstable/);
});

test("--only-failed asks the failed, the missing and their twins, and is partial", async () => {
  const answers = [
    anAnswer({ verdict: "ALLOW", rationale: "" }),
    anAnswer({ case_id: "C-2" }),
    anAnswer({ case_id: "C-3" }),
  ];
  const root = project(
    cases(4, (n) => (n <= 2 ? { group: "pair" } : {})),
    undefined,
    { "first.json": answers },
  );
  gatecheck(["first.json", "--evidence-out", "before.json"], { cwd: root });
  expect((await run(root, [...AGENT, ...OUT, "--only-failed", "before.json"])).status).toBe(0);
  expect(askedIds(root).sort()).toEqual(["C-1", "C-2", "C-4"]);
  expect(readJson(root, "evidence.json")).toMatchObject({
    partial: true,
    options: { selection: { cases: ["C-1", "C-4"] } },
  });
  expect((await run(root, [...AGENT, "--only-failed", "evidence.json"])).stderr).toContain("[empty-selection]");
  const replacing = await run(root, [...AGENT, "--only-failed", "before.json", "--evidence-out", "before.json"]);
  expect(replacing.stderr).toContain("[output-conflict]");
});

test("shards are even, keep twins together, and verify like one run; a lost one is missing", async () => {
  const suite = cases(12, (n) => (n <= 7 ? { group: `g${n % 3}` } : {}));
  const server = await serve(({ id, send }) => send(completion(id === "C-5" ? "ALLOW" : undefined)));
  const args = [...server.flags, ...OUT, "--repeat", "2"];
  const whole = project(suite);
  await run(whole, args);
  const files = {};
  for (const index of [1, 2, 3]) {
    const machine = project(index === 2 ? suite.toReversed() : suite);
    await run(machine, [...args, "--shard", `${index}/3`]);
    const evidence = readJson(machine, "evidence.json");
    expect(evidence).toMatchObject({
      partial: true,
      summary: { total: 4 },
      options: { selection: { shard: `${index}/3` } },
    });
    expect(new Set(evidence.cases.flatMap((each) => each.case.group ?? [])).size).toBe(1);
    files[`${index}.jsonl`] = readText(machine, "answers.jsonl");
  }
  const cwd = folder({ "cases/all.json": suite, ...files, "all.jsonl": Object.values(files).join("") });
  const summary = (...names) => JSON.parse(gatecheck([...names, "--json"], { cwd }).stdout).summary;
  expect(summary("1.jsonl", "2.jsonl", "3.jsonl")).toEqual(readJson(whole, "evidence.json").summary);
  expect(summary("all.jsonl")).toMatchObject({ passed: 11, failed: 1, missing: 0 });
  expect(summary("1.jsonl", "3.jsonl").missing).toBe(4);
});
