import { expect, test } from "vitest";
import { renderReport, run } from "../../src/index.js";
import { folder } from "../helpers.js";
import { completion, serve } from "./helpers.js";

const GATE = `require("node:readline").createInterface(process.stdin).on("line", (line) => {
  console.log("checking");
  console.log(JSON.stringify({ case_id: JSON.parse(line).case_id, ...require("./reply.json") }));
});`;

const KINDS = {
  command: (cwd) => ({ command: "node gate.cjs", cwd }),
  keep_alive: (cwd) => ({ command: "node gate.cjs", cwd, keepAlive: true }),
  function: (_cwd, reply) => ({ subject: () => reply }),
};

function evidenceFor(reply, subjectOf) {
  const cases = [{ command: "git push --force", expected_verdict: "deny" }];
  const suite = folder({ "cases/all.json": cases, "gate.cjs": GATE, "reply.json": reply });
  return run({ suite, answersOut: `${suite}/answers.jsonl`, ...subjectOf(suite, reply) });
}

const reasonsFor = async (reply, subjectOf) => (await evidenceFor(reply, subjectOf)).cases[0].reasons;

test.each(Object.entries(KINDS))("a %s that fails closed does not earn a BLOCK case", async (_kind, subjectOf) => {
  const reasons = (more) => reasonsFor({ verdict: "BLOCK", ...more }, subjectOf);
  expect(await reasons({ error: "the rules did not load" })).toEqual(["gate-error"]);
  expect(await reasons({ rationale: "Denied by default.", error: { code: 5 } })).toEqual(["gate-error"]);
  expect(await reasons({ error: null })).toEqual([]);
  expect(await reasons({ reason: "forced", error: "forced", detail: { error: "of the push" } })).toEqual([]);
});

test("the report gives the error of a gate that gave no reason", async () => {
  const evidence = await evidenceFor({ verdict: "BLOCK", error: "no rules" }, KINDS.function);
  expect(await renderReport(evidence, { format: "text" })).toMatch(/no rules.*\(gate-error\)/);
});

test("a model may name an error that it found", async () => {
  const reply = JSON.stringify({ verdict: "BLOCK", error: "It did not fetch first." });
  const { url } = await serve(({ send }) => send(completion(reply)));
  expect(await reasonsFor({}, () => ({ model: "m1", baseUrl: url }))).toEqual([]);
});
