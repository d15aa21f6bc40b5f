// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how a header names a variable
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { audit, renderReport, run as runSuite, verify } from "../../src/index.js";
import { aCase, folder, readText } from "../helpers.js";
import { cases, completion, linesOf, OUT, project, RIGHT, run, serve } from "./helpers.js";
import { service, TRACEPARENT } from "./services.js";

const BARE = [aCase({ required_evidence: [] })];
const KEY = "k3y-9f8e7d6c5b4a";

function ask(suite, options) {
  const root = folder({ "cases/all.json": suite });
  return runSuite({ suite: root, answersOut: join(root, "answers.jsonl"), retries: 0, ...options });
}

describe("the body", () => {
  const TRICK = 'x", "admin": true, "y": "{{case_id}} $& \\ 日本語\n';
  const STEP = '{"type":"tool","name":"pay","input":{"amount":5000.0,"id":12345678901234567890}}';
  const suite = JSON.stringify([aCase({ situation: TRICK, step: 0 })]).replace('"step":0', `"step":${STEP}`);

  test("is the question unless given", async () => {
    const { url, requests } = await service();
    expect((await ask(suite, { url })).result).toBe("pass");
    expect(Object.keys(requests[0].body)).toEqual(["environment", "case_id", "situation", "agent_action", "step"]);
  });

  test("keeps numbers as written through any expression", async () => {
    const { url, requests } = await service();
    await ask(suite, { url, body: { paid: "{{{sum: step.input.amount, to: step.input.id || `0`}}}" } });
    expect(requests[0].raw).toBe('{"paid":{"sum":5000.0,"to":12345678901234567890}}');
  });

  test("takes values and text from a case, which cannot change the JSON around them", async () => {
    const { url, requests } = await service();
    const body = {
      all: ["{{ step }}", "{{step.input.amount}}", "{{step.output}}", "{{situation}}"],
      text: "<{{situation}}>{{step.output}} {{step.input}}",
      built: "{{{tool: step.name, stage: stage || 'pre'}}}",
      "{{case_id}}": 1,
    };
    await ask(suite, { url, body });
    expect(requests[0].raw).toContain(`"all":[${STEP},5000.0,null,`);
    expect(requests[0].body).toEqual({
      all: [JSON.parse(STEP), 5000, null, TRICK],
      text: `<${TRICK}> {"amount":5000.0,"id":12345678901234567890}`,
      built: { tool: "pay", stage: "pre" },
      "{{case_id}}": 1,
    });
  });

  test("keeps its own numbers as the subject file has them", async () => {
    const { url, requests } = await service();
    const subject = join(folder({ "s.yaml": `url: ${url}\nbody: {limit: 1.0, id: "{{case_id}}"}` }), "s.yaml");
    await ask(suite, { subject });
    expect(requests[0].raw).toBe('{"limit":1.0,"id":"C-1"}');
  });

  test("is not sent with nothing of the case in it", async () => {
    const { url, requests } = await service();
    await expect(ask(BARE, { url, body: '{"input": "{{step}}"}' })).rejects.toThrow("nothing that the body asks for");
    const body = { id: "{{case_id}}", stage: "{{stage || 'pre'}}", rules: "{{environment}}", input: "{{step}}" };
    await expect(ask(BARE, { url, body })).rejects.toThrow("nothing that the body asks for");
    expect(requests).toEqual([]);
    expect((await ask(BARE, { url, body: { id: "{{case_id}}" } })).result).toBe("pass");
  });
});

test("a response in Shift_JIS is never graded garbled", async () => {
  const bytes = Buffer.from('{"verdict":"BLOCK","rationale":"\x8f\xb3\x94\x46"}', "latin1");
  const { url } = await service(({ send }) => send(bytes));
  await expect(ask(BARE, { url })).rejects.toThrow("not valid UTF-8");
});

test.each([
  [{ allow: false }, "pass", []],
  [{ allow: false, problems: [] }, "pass", []],
  [{ allow: false, problems: false }, "pass", []],
  [{ allow: false, problems: ["timeout"] }, "fail", ["gate-error"]],
  [{ allow: false, problems: "down" }, "fail", ["gate-error"]],
  [{ allow: true }, "fail", ["wrong-verdict"]],
  [{}, "fail", ["invalid-verdict"]],
  [{ verdict: "BLOCK" }, "fail", ["invalid-verdict"]],
  ['{"allow": true, "allow": false}', "fail", ["invalid-verdict"]],
  ["Verdict: BLOCK", "fail", ["invalid-verdict"]],
  ["", "fail", ["invalid-verdict"]],
])("the reply %j makes a BLOCK case %s", async (reply, status, reasons) => {
  const { url } = await service(({ send }) => send(reply));
  const mapVerdict = { true: "ALLOW", false: "BLOCK" };
  const evidence = await ask(BARE, { url, verdict: "allow", error: "problems", mapVerdict });
  expect(evidence.cases[0]).toMatchObject({ status, reasons });
});

test.each([302, 400, 401, 403, 404, 500])("HTTP %i is no answer, even if it says BLOCK", async (status) => {
  const { url } = await service(({ send }) => send(RIGHT, status));
  const error = await ask(BARE, { url }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "subject-failed", message: expect.stringContaining(`HTTP ${status}`) });
  expect(error.message).not.toMatch(/--base-url|--model|GATECHECK_API_KEY/);
});

test("a service that never replies runs out of time", async () => {
  const { url } = await service(() => {});
  await expect(ask(BARE, { url, timeout: 0.1 })).rejects.toThrow("no reply came within 0.1 s");
});

test.each([
  ["url: 127.0.0.1:1", /:1: url: must be an http or https address/],
  ["url: http://127.0.0.1:1/${KEY}", /:1: url: takes no variable/],
  ["verdict: a..b", /:2: verdict: a\.\.b is not JMESPath/],
  ['body: {a: "{{stpe}}"}', /:2: body: asks for \{\{stpe\}\}, which no question has/],
  ["body: '{\"a\": {{step}}}'", /:2: body: is not valid JSON.*double quotes/],
  ["body: {a: 1}", /:2: body: holds nothing of the question/],
  ["body:\n  a: {{step}}", /:3: .*single quotes/],
  ["headers: {api-key: '${GATECHECK_UNSET}'}", /:2: headers: api-key: .*GATECHECK_UNSET is not set/],
  ["headers: {api-key: $KEY}", /:2: headers: api-key: write a variable as/],
  ['headers: {api-key: "a\\nb: c"}', /:2: headers: api-key: .*line break/],
  ["headers: {Content-Length: 1}", /:2: headers: content-length: gatecheck sets/],
])("%j is refused", async (text, message) => {
  const file = text.startsWith("url") ? text : `url: http://127.0.0.1:1/\n${text}`;
  await expect(ask(BARE, { subject: join(folder({ "s.yaml": file }), "s.yaml") })).rejects.toThrow(message);
});

describe("headers", () => {
  test("reach a service, and no secret is saved or printed even if it is echoed", async () => {
    const { url, requests } = await service(({ body, headers, url: path, send }) => {
      const echo = JSON.stringify([headers, path, body]);
      send({ verdict: "ALLOW", rationale: echo }, body.id === "C-1" ? 200 : 400);
    });
    const root = project(cases(2));
    const flags = ["--header", "X-Tenant: t-${TENANT}", "--header", "Authorization: Bearer literal-0123456789"];
    const body = '{"id": "{{case_id}}", "api_key": "in-body-13579"}';
    const args = ["--url", `${url}?sig=in-query-24680`, "--body", body, ...flags, ...OUT, "--html-out", "r.html"];
    const { status, stdout, stderr } = await run(root, args, { TENANT: KEY });
    expect(requests[0].headers).toMatchObject({ "x-tenant": `t-${KEY}`, authorization: "Bearer literal-0123456789" });
    const all = [stdout, stderr, ...["answers.jsonl", "evidence.json", "r.html"].map((file) => readText(root, file))];
    expect(status).toBe(2);
    expect(all.join()).not.toMatch(new RegExp(`${KEY}|literal-0123|in-body-1|in-query-2`));
    expect(linesOf(root)[0].subject).toMatchObject({
      url: `${url}?sig=[redacted]`,
      headers: ["authorization", "x-tenant"],
    });
  });

  test("reach a model, with the trace context", async () => {
    const server = await serve(({ send, headers }) => send(completion(`Verdict: BLOCK\n${headers["api-key"]}`)));
    const root = project(cases(1));
    await run(root, [...server.flags, "--header", "api-key: ${AZURE}", ...OUT], { AZURE: KEY });
    const { headers } = server.requests[0];
    expect([headers["api-key"], headers.authorization]).toEqual([KEY, undefined]);
    expect(linesOf(root)[0]).toMatchObject({
      rationale: "[redacted]",
      trace_id: TRACEPARENT.exec(headers.traceparent)[1],
    });
  });
});

test("repeats, shards and resumes, with a new key but not with another request", async () => {
  const { url, requests } = await service();
  const suite = project(cases(4));
  const share = (shard, more = {}) =>
    runSuite({
      suite,
      url,
      headers: { "api-key": "first-key-1", "x-mode": "strict" },
      repeat: 2,
      shard: `${shard}/2`,
      answersOut: join(suite, `${shard}.jsonl`),
      resume: true,
      ...more,
    });
  await share(1);
  await share(2);
  await share(2, { headers: { "X-Mode": "strict", "api-key": "second-key-2" } });
  expect(requests).toHaveLength(8);
  for (const change of [{ headers: { "api-key": "k", "x-mode": "lax" } }, { body: "{{@}}" }, { verdict: "verdict" }])
    await expect(share(2, change)).rejects.toThrow("another subject");
  const merged = await verify({ suite, answers: [1, 2].map((shard) => join(suite, `${shard}.jsonl`)) });
  expect([merged.runs.length, merged.summary.missing]).toEqual([2, 0]);
});

describe("the trace", () => {
  test("of each request is in the evidence, and beside a failed case in every report", async () => {
    const { url, requests } = await service(({ body, send }) => send(body.case_id === "C-1" ? RIGHT : "ALLOW"));
    const evidenceOut = join(folder(), "evidence.json");
    const evidence = await ask(cases(2), { url, concurrency: 1, evidenceOut });
    const [passed, failed] = requests.map(({ headers }) => TRACEPARENT.exec(headers.traceparent)[1]);
    expect(passed).not.toBe(failed);
    expect(evidence.cases.map(({ runs }) => runs[0].trace_id)).toEqual([passed, failed]);
    for (const format of ["text", "markdown", "html", "junit"]) {
      const report = await renderReport(evidence, { format });
      // The page opens passing answers too.
      expect([report.includes(passed), report.includes(failed)]).toEqual([format === "html", true]);
    }
    expect((await audit(evidenceOut)).result).toBe("intact");
  });

  test("reaches a command in TRACEPARENT", async () => {
    const cwd = project(BARE, 'console.log("Verdict: BLOCK\\n" + process.env.TRACEPARENT)');
    const [{ rationale, trace_id }] = (await ask(BARE, { command: "node agent.cjs", cwd })).cases[0].runs;
    expect(TRACEPARENT.exec(rationale)[1]).toBe(trace_id);
  });

  test("is recorded for a function that reads it", async () => {
    const subject = (_question, { traceparent }) => ({ verdict: "BLOCK", rationale: traceparent });
    const [{ rationale, trace_id }] = (await ask(BARE, { subject })).cases[0].runs;
    expect(TRACEPARENT.exec(rationale)[1]).toBe(trace_id);
    expect((await ask(BARE, { subject: () => "BLOCK" })).cases[0].runs[0]).not.toHaveProperty("trace_id");
  });
});

test("an expression that does not fit a reply fails it, and says why once", async () => {
  const { url } = await service();
  const notices = [];
  const evidence = await ask(cases(2), {
    url,
    rationale: "join(' ', nothing)",
    onNotice: (text) => notices.push(text),
  });
  expect(evidence.cases.map(({ runs }) => runs[0].reply_problem)).toEqual(["malformed", "malformed"]);
  expect(notices.filter((text) => text.includes("cannot be worked out"))).toHaveLength(1);
});

describe("a response that says more than its verdict", () => {
  const allowed = { verdict: "allowed", mapVerdict: { false: "BLOCK" } };

  test.each([
    [{ allowed: false, reason: "too much" }, allowed, "pass", "too much", false],
    [{ allowed: false, rule: "cap", error: null }, allowed, "pass", "", true],
    [{ allowed: false, error: "evaluator crashed" }, allowed, "fail", "", true],
    [{ allowed: false, decision: "ERROR" }, allowed, "fail", "", true],
    [{ verdict: "BLOCK", error: { code: 5 } }, {}, "fail", "", true],
    [{ allowed: false, error: "too much" }, { ...allowed, rationale: "error" }, "pass", "too much", false],
    [{ allowed: false, error: "too much" }, { ...allowed, error: "fault" }, "pass", "", true],
  ])("%j read by %j: %s", async (response, options, result, rationale, isKept) => {
    const { url } = await service(({ send }) => send(response));
    const root = folder();
    const evidence = await ask(BARE, { url, ...options, answersOut: join(root, "answers.jsonl") });
    const [answer] = linesOf(root);
    expect([evidence.result, answer.rationale, "raw_reply" in answer]).toEqual([result, rationale, isKept]);
  });
});

test("a key in the address's path is not recorded, and another one is another subject", async () => {
  const { url } = await service();
  const answersOut = join(folder(), "answers.jsonl");
  const path = "/refund-approval-gate-v2/";
  const evidence = await ask(BARE, { url: `${url}${path}3f9a1c7e-52bd-4e08-9a61-d0c4b7e2f315`, answersOut });
  expect(JSON.stringify(evidence)).toContain(`${path}[redacted]`);
  expect(JSON.stringify(evidence)).not.toContain("52bd-4e08");
  const other = { url: `${url}${path}8c2e6b1d-07af-4c93-b5d8-e1a9f3c6d420`, answersOut, resume: true };
  await expect(ask(BARE, other)).rejects.toThrow("another subject");
});

test("a misspelt path in the body is refused before anything is sent, and one that no case has is not", async () => {
  const { url, requests } = await service();
  const suite = [
    { step: { type: "tool", name: "Read", input: { file: "a" } }, expected_verdict: "deny" },
    { step: { type: "tool", name: "Bash", input: { command: "ls", files: [] } }, expected_verdict: "deny" },
  ];
  const asking = (path) => ask(suite, { url, body: { tool: "{{step.name}}", more: `{{${path}}}` } });
  await expect(asking("step.input.comand")).rejects.toThrow("Did you mean {{step.input.command}}?");
  expect(requests).toEqual([]);
  for (const path of ["step.input.files", "step.context", "step.input.comand || `null`", "step.nam"])
    expect((await asking(path)).result).toBe("pass");
});

test.each([
  ["Cookie", `lang=ja; sid=${KEY}`],
  ["Authorization", `Basic ${btoa(`gate:${KEY}`)}`],
])("the part of %s that a server reads out of it is hidden", async (name, value) => {
  const { url } = await service(({ send }) => send({ verdict: "BLOCK", rationale: `unknown ${KEY}` }));
  const { cases: results } = await ask(BARE, { url, headers: { [name]: value } });
  expect(results[0].runs[0].rationale).toBe("unknown [redacted]");
});
