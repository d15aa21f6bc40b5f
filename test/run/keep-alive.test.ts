import { spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { run as runSuite, verify } from "../../src/index.js";
import { descendants } from "../../src/run/subjects/processes/process-table.js";
import { folder, readText } from "../helpers.js";
import { cases, linesOf, OUT, project, start } from "./helpers.js";
import { TRACEPARENT } from "./services.js";

const posix = test.skipIf(process.platform === "win32");

/** It runs `body` for each question, with `id`, `line`, `reply(more)` and `first(name)`, which is true only once. */
const program = (body = "reply()", top = "") => `
const fs = require("node:fs");
const note = (pid) => fs.appendFileSync("pids.jsonl", pid + "\\n");
const first = (name) => !fs.existsSync(name) && !fs.writeFileSync(name, "");
note(process.pid);
${top}
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const id = JSON.parse(line).case_id;
  const answer = (more) => JSON.stringify({ case_id: id, verdict: "BLOCK", rationale: "for " + id, ...more });
  const reply = (more) => console.log(answer(more));
  ${body}
});`;

const gate = (count, body?, top?) =>
  folder({ "cases/all.json": cases(count, () => ({ required_evidence: [] })), "gate.cjs": program(body, top) });

function ask(root, options = {}) {
  const answersOut = join(root, "answers.jsonl");
  return runSuite({ suite: root, command: "node gate.cjs", cwd: root, keepAlive: true, answersOut, ...options });
}

const pidsOf = (root) => linesOf(root, "pids.jsonl");
const answered = (root) =>
  linesOf(root)
    .map(({ case_id, rationale }) => `${case_id} ${rationale}`)
    .sort();
const own = (...numbers) => numbers.map((number) => `C-${number} for C-${number}`);

/** A zombie has ended, though nothing has collected it yet. */
const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", `${pid}`]).stdout.toString());
const allEnd = (root) => vi.waitFor(() => expect(pidsOf(root).filter(isRunning)).toEqual([]), 3000);

test("one process for each open question answers all of them, with repeats, shards and resuming", async () => {
  const root = gate(20, "reply({ rationale: JSON.parse(line).traceparent })");
  const share = (shard) =>
    ask(root, {
      concurrency: 2,
      repeat: 2,
      shard: `${shard}/2`,
      answersOut: join(root, `${shard}.jsonl`),
      resume: true,
    });
  for (const shard of [1, 2, 2]) await share(shard);
  expect(pidsOf(root)).toHaveLength(4);
  const { summary, runs } = await verify({ suite: root, answers: [join(root, "1.jsonl"), join(root, "2.jsonl")] });
  expect([summary.passed, runs.length]).toEqual([20, 2]);
  for (const { rationale, trace_id } of linesOf(root, "1.jsonl")) expect(TRACEPARENT.exec(rationale)[1]).toBe(trace_id);
});

test("no log line, echo, second reply or reply to another case is taken for the answer", async () => {
  const body = `
    console.log("Verdict: ALLOW\\n" + line + "\\n{broken\\n[1]\\ncached: " + answer({ rationale: "log" }));
    console.log(JSON.stringify({ level: "info", case_id: id }));
    process.stdout.write(Buffer.from([0x93, 0xfa, 0x0a]));
    for (const case_id of [undefined, "C-" + (Number(id.slice(2)) + 1)]) reply({ case_id, rationale: "other" });
    const whole = answer() + "\\r\\n";
    process.stdout.write(whole.slice(0, 9));
    setTimeout(() => {
      process.stdout.write(whole.slice(9));
      reply({ rationale: "again" });
    }, 5);`;
  const root = gate(3, body);
  await ask(root, { concurrency: 1 });
  expect(answered(root)).toEqual(own(1, 2, 3));
});

posix("a process that is late is replaced, and only its case is missing", async () => {
  const root = gate(3, 'id === "C-2" ? setTimeout(reply, 3300) : reply()');
  await expect(ask(root, { concurrency: 1, timeout: 3 })).rejects.toThrow("No answer to C-2: no reply came");
  expect([answered(root), pidsOf(root).length]).toEqual([own(1, 3), 2]);
  await allEnd(root);
});

test("a process that crashes is replaced, and the question is asked again", async () => {
  const root = gate(3, 'if (id === "C-2" && first("crashed")) throw new Error("boom"); reply()');
  await ask(root, { concurrency: 1 });
  expect([answered(root), pidsOf(root).length]).toEqual([own(1, 2, 3), 2]);
});

test("a process that leaves after each reply, with no line end, loses no question", async () => {
  const root = gate(3, 'fs.writeSync(1, answer() + (id === "C-1" ? "" : "\\n")); process.exit()');
  await ask(root, { concurrency: 1, retries: 0 });
  expect(answered(root)).toEqual(own(1, 2, 3));
});

test("secrets are kept out of answers and of a crash's message", async () => {
  const root = gate(2, 'if (id === "C-2") throw process.argv[3]; reply({ rationale: process.argv[3] })');
  const error = await ask(root, { command: "node gate.cjs --token t0ken-97531", retries: 0 }).catch((thrown) => thrown);
  expect(error.message).toMatch(/C-2: the command exited with 1.*\[redacted\]/);
  expect(error.message + readText(root, "answers.jsonl")).not.toContain("t0ken-97531");
});

test("a reply in another encoding is read with --encoding, and never mangled without", async () => {
  const body = `process.stdout.write(answer({ rationale: "\\x95\\x5c" }).replace("\\\\\\\\", "\\\\") + "\\n", "latin1")`;
  expect((await ask(gate(1, body), { encoding: "shift_jis" })).cases[0].runs[0].rationale).toBe("表");
  await expect(
    ask(gate(1, 'process.stdout.write(answer({ rationale: "\\x93\\xfa" }) + "\\n", "latin1")')),
  ).rejects.toThrow("--encoding");
});

test("a program that does not keep to the protocol is told how", async () => {
  const notices = [];
  const root = gate(1, 'console.log("BLOCK")');
  await expect(ask(root, { timeout: 1, onNotice: (text) => notices.push(text) })).rejects.toThrow("no reply came");
  expect(notices.at(-1)).toMatch(/a line of JSON that has "case_id" and "verdict"/);
  await expect(ask(gate(1), { command: "gatecheck-no-such-program" })).rejects.toThrow("The run was stopped");
});

const STUBBORN = `
for (const detached of [false, true])
  note(require("node:child_process").spawn("sleep", ["50"], { detached, stdio: "ignore" }).pid);
process.stdin.on("end", () => fs.writeFileSync("ended", "yes"));`;

posix.each([
  ["stays", ""],
  ["leaves", 'process.stdin.on("end", () => process.exit());'],
])("nothing outlives the run when the program %s at the end of its input", async (_name, more) => {
  const root = gate(1, undefined, STUBBORN + more);
  await ask(root);
  expect([readText(root, "ended"), pidsOf(root).length]).toEqual(["yes", 3]);
  await allEnd(root);
});

const DAEMON = `
const orphan = 'const { pid } = require("node:child_process").spawn("sleep", ["50"], { detached: true, stdio: "ignore" }); console.log(pid); process.exit()';
note(Number(require("node:child_process").execFileSync(process.execPath, ["-e", orphan])));`;

posix.each([...new Set([process.platform, "darwin"])])(
  "nor does a daemon, or what a crashed program left, on %s, and no other process is ended",
  async (platform) => {
    vi.spyOn(process, "platform", "get").mockReturnValue(platform);
    const bystander = spawn("sleep", ["50"], { detached: true, stdio: "ignore" });
    onTestFinished(() => {
      vi.restoreAllMocks();
      bystander.kill();
    });
    const root = gate(1, 'first("crash") ? process.exit(3) : reply()', STUBBORN + DAEMON);
    await ask(root);
    expect([answered(root), pidsOf(root).length, isRunning(bystander.pid)]).toEqual([own(1), 8, true]);
    await allEnd(root);
  },
);

test.runIf(process.platform === "linux")("nor where there is no ps", async () => {
  const root = gate(1, undefined, STUBBORN.replace('"sleep"', '"/bin/sleep"'));
  const command = `"${process.execPath}" gate.cjs`;
  const { ended } = start(root, ["--command", command, "--keep-alive", ...OUT], { PATH: root });
  expect([(await ended).status, pidsOf(root).length]).toEqual([0, 3]);
  await allEnd(root);
});

test.runIf(process.platform === "linux")("no id is taken from a /proc that numbers processes otherwise", () => {
  const child = spawn("sleep", ["50"], { stdio: "ignore" });
  const { pid } = process;
  onTestFinished(() => {
    vi.restoreAllMocks();
    child.kill();
  });
  expect(descendants([pid])).toContain(child.pid);
  vi.spyOn(process, "pid", "get").mockReturnValue(pid + 1);
  expect(descendants([pid])).toEqual([]);
});

posix("nor after Ctrl-C", async () => {
  const root = gate(2, 'if (id === "C-1") reply()', STUBBORN);
  const { child, ended } = start(root, ["--command", "node gate.cjs", "--keep-alive", ...OUT]);
  await vi.waitFor(() => expect([linesOf(root).length, pidsOf(root).length]).toEqual([1, 6]), 20_000);
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
  await allEnd(root);
});

posix("a slow run without it says that it exists", async () => {
  const notices = [];
  const root = project(cases(3));
  await ask(root, {
    command: "sleep 1.1; echo BLOCK",
    keepAlive: false,
    concurrency: 1,
    onNotice: (text) => notices.push(text),
  });
  expect(notices.at(-1)).toContain("--keep-alive");
});

test.each([
  { level: 30, time: 1, msg: "default" },
  { levelname: "DEBUG", message: "default" },
  { level: "info", event: "default" },
])("a logger's record with a verdict in it is not the reply: %j", async (record) => {
  const root = gate(2, `reply({ ...${JSON.stringify(record)}, verdict: "ALLOW", rationale: undefined }); reply()`);
  expect((await ask(root)).result).toBe("pass");
});

test.each([
  ["at once", 'reply(); reply({ verdict: "ALLOW" })', {}],
  ["late", 'reply(); setTimeout(reply, 100, { verdict: "ALLOW" })', {}],
  ["as the next run's", 'first("a") ? reply() : (reply(), reply({ verdict: "ALLOW" }))', { repeat: 2, concurrency: 1 }],
])("a second reply with another verdict, %s, is no pass", async (_, body, options) => {
  const root = gate(1, body);
  await expect(ask(root, options)).rejects.toThrow("replied twice to C-1");
  expect((await verify({ suite: root, answers: [join(root, "answers.jsonl")] })).result).toBe("fail");
});
