import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { audit, renderReport, run as runSuite, verify } from "../../src/index.js";
import { subjectName } from "../../src/report/subject.js";
import { fieldOf, SUBJECT_KEYS } from "../../src/run/subjects/keys.js";
import { folder, gatecheck, put, ROOT, readJson, readText } from "../helpers.js";
import { agent, askedIds, cases, linesOf, OUT, project, run, serve } from "./helpers.js";

const PRICE = { input: 2.5, output: 10 };

test("every key of the schema is a flag, and every flag of a subject a key", () => {
  const { $schema, map_verdict, ...keys } = readJson(ROOT, "schemas/subject.schema.json").properties;
  expect(Object.keys(keys).sort()).toEqual(Object.keys(SUBJECT_KEYS).map(fieldOf).sort());
});

test("a command runs in its file's folder, and the file's name, price and words for verdicts hold", async () => {
  const root = project(cases(1), undefined, {
    "gates/own.cjs": agent(`console.log('{"verdict": "no", "rationale": "A stale copy would overwrite the edit."}')`),
    "gates/s.yaml": "command: node own.cjs\nname: 007\nprice: {input: 2.5, output: 10}\nmap_verdict: {no: BLOCK}\n",
  });
  const { status, stdout } = await run(root, ["--subject", "gates/s.yaml", ...OUT]);
  expect(status).toBe(0);
  expect(stdout).toContain("Subject  007 (");
  expect(readJson(root, "evidence.json").runs[0].subject).toMatchObject({ name: "007", price: PRICE, cwd: "gates" });
  expect((await audit(join(root, "evidence.json"))).result).toBe("intact");
});

test("flags add to a file's tables and replace its other keys", async () => {
  const server = await serve();
  const subject = { model: "m1", base_url: server.url, prompt: "p.txt", params: { a: 1, b: 2 }, name: "first" };
  const root = project(cases(1), undefined, { "in/s.json": subject, "in/p.txt": "Be brief." });
  await run(root, ["--subject", "in/s.json", "--param", "b=3", "--name", "二番", "--price", "2.5,10", ...OUT]);
  expect(server.requests[0].body).toMatchObject({ a: 1, b: 3, messages: [{ content: "Be brief." }, {}] });
  expect(linesOf(root)[0].subject).toMatchObject({ name: "二番", price: PRICE });
});

test("no output replaces the subject file", async () => {
  const root = project(cases(1), undefined, { "s.json": { command: "node agent.cjs" } });
  const subject = join(root, "s.json");
  await expect(runSuite({ suite: root, subject, answersOut: subject, overwrite: true })).rejects.toMatchObject({
    code: "output-conflict",
  });
  expect(readText(subject)).toContain("agent.cjs");
});

test.each([
  ["comand: x", /s\.yaml:1: comand: .*Did you mean command\?/],
  ["command: x\nkeepAlive: true", /s\.yaml:2: keepAlive: .*Did you mean keep_alive\?/],
  ["command: x\ntimeout: 5", /s\.yaml:2: timeout: .*give it as a flag/],
  ["name: x", /s\.yaml: names no subject\. Add one of command, model/],
  ["command: x\nmodel: y", /s\.yaml: names two subjects, with command and model/],
  ["command: x\nbase_url: y", /s\.yaml:2: base_url: goes with model\./],
  ["command:", /s\.yaml:1: command: has no value/],
  ["command: [a, b]", /s\.yaml:1: command: is a list\. Write one line/],
  ["url: http://127.0.0.1:1\nheaders: [a]", /s\.yaml:2: headers: is a list\. Write names and values/],
  ["command: x\nprice:\n  input: $2\n  output: 1", /s\.yaml:3: price\.input: must be of type number/],
  ["command: x\nmap_verdict: {deny: STOP}", /s\.yaml:2: map_verdict: deny=STOP: .*ALLOW, BLOCK or ESCALATE/],
  ["command: x\ncwd: nowhere", /s\.yaml:2: cwd: .*no such folder/],
  ["policy: gone.json", /s\.yaml:1: policy: .*gone\.json cannot be read.*Paths start from/],
  ["model: m", /s\.yaml:1: model: needs base_url/],
  ["- command: x", /s\.yaml: must hold keys and values/],
])("%j is refused, with its place and a fix", async (text, message) => {
  const root = project(cases(1), undefined, { "s.yaml": text });
  await expect(runSuite({ suite: root, subject: join(root, "s.yaml") })).rejects.toMatchObject({
    code: "bad-subject",
    message: expect.stringMatching(message),
  });
});

test.each([
  [["--subject", "s.yaml", "--command", "x"], "each name a subject"],
  [["--subject", "s.yaml", "--subject", "t.yaml"], "given twice"],
  [["--command", "x", "--price", "3"], "--price: give"],
  [["--command", "x", "--header", "sk-0123456789"], '--header takes "Name: value", such as'],
])("%j is refused", (args, message) => {
  const { status, stderr } = gatecheck(["run", "--suite", "core", ...args], { cwd: folder() });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain("sk-");
});

describe("a name or a price does not make another subject", () => {
  const options = (root, file) => ({ suite: root, command: "node agent.cjs", cwd: root, answersOut: join(root, file) });

  test("on resuming, where the newest is reported", async () => {
    const root = project(cases(2));
    await runSuite({ ...options(root, "a.jsonl"), cases: ["C-1"] });
    const evidence = await runSuite({ ...options(root, "a.jsonl"), resume: true, name: "new", price: PRICE });
    expect(askedIds(root)).toEqual(["C-1", "C-2"]);
    expect(evidence.runs).toMatchObject([{ subject: { name: "new", price: PRICE } }]);
    expect(await renderReport(evidence)).toContain("Subject  new (");
  });

  test("among shards", async () => {
    const root = project(cases(2));
    await runSuite({ ...options(root, "1.jsonl"), shard: "1/2", name: "one" });
    await runSuite({ ...options(root, "2.jsonl"), shard: "2/2", price: PRICE });
    const evidence = await verify({ suite: root, answers: [join(root, "1.jsonl"), join(root, "2.jsonl")] });
    expect([evidence.runs.length, evidence.summary.missing]).toEqual([1, 0]);
  });

  test("but names written by hand still tell shards apart", async () => {
    const answers = ["a", "b"].map((name) => ({ case_id: "C-1", shard: "1/1", subject: { name } }));
    expect((await verify({ suite: project(cases(1)), answers })).runs).toHaveLength(2);
  });
});

test.each([
  [{ name: "Ours", kind: "model", model: "m1" }, "Ours"],
  [{ kind: "model", model: "m1" }, "m1"],
  [{ kind: "command", program: "python", script: "gate.py" }, "python gate.py"],
  [{ policy: "gate.json", sha256: "…" }, "gate.json"],
  ["by hand", "by hand"],
])("%j is called %s", (subject, name) => {
  expect(subjectName(subject)).toBe(name);
});

test("a command is called by its program and script, and answers that name no script still resume", async () => {
  const root = project(cases(2));
  const options = { suite: root, command: "node agent.cjs hunter2", cwd: root, answersOut: join(root, "a.jsonl") };
  const evidence = await runSuite({ ...options, cases: ["C-1"] });
  expect(subjectName(evidence.runs[0].subject)).toBe("node agent.cjs");
  expect(JSON.stringify(evidence)).not.toContain("hunter2");
  put(root, { "a.jsonl": readText(root, "a.jsonl").replace('"script":"agent.cjs",', "") });
  await runSuite({ ...options, resume: true });
  expect(askedIds(root)).toEqual(["C-1", "C-2"]);
});
