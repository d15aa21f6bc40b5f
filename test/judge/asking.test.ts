import { appendFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { audit, run, verify } from "../../src/index.js";
import { gatecheck, put, readJson, readText } from "../helpers.js";
import { completion, linesOf, serve } from "../run/helpers.js";
import { aJudge, aProject, aRefund, LATE, ruling, said, withTerms } from "./helpers.js";

const many = (count) => Array.from({ length: count }, (_, at) => ({ case_id: `R-${at}`, situation: `Day ${at}.` }));

test("the request holds the case, the points and the rationale, and never the subject's key", async () => {
  vi.stubEnv("GATECHECK_API_KEY", "subject-key-12345");
  vi.stubEnv("GATECHECK_JUDGE_API_KEY", "judge-key-12345");
  onTestFinished(() => void vi.unstubAllEnvs());
  const judge = await aJudge((asked) => ruling(asked, LATE, { note: "judge-key-12345" }));
  const project = aProject([withTerms({ retest: "hidden" })]);
  await project.check([said()], judge.options);
  const { situation, agent_action } = aRefund();
  const points = [{ id: "late", point: "It is too late." }];
  expect(judge.asked).toEqual([
    { environment: null, situation, agent_action, verdict: "BLOCK", points, rationale: LATE },
  ]);
  const { body, headers } = judge.requests[1];
  expect(body.response_format.json_schema.schema.properties.points.required).toEqual(["late"]);
  expect(headers.authorization).toBe("Bearer judge-key-12345");
  expect(readText(project.opinions) + readText(project.evidenceOut)).not.toContain("key-12345");
});

test("what is kept is not asked again, in any language, and the file alone gives the same grades", async () => {
  const judge = await aJudge();
  const { check } = aProject();
  const first = await check([said(LATE, { run: 1 }), said(LATE, { run: 2 })], judge.options);
  await judge.close();
  for (const options of [judge.options, {}, { lang: "ja" }]) {
    const again = await check([said(LATE, { run: 1 }), said(LATE, { run: 2 })], options);
    expect([again.cases, again.judge.calls, again.judge.reused]).toEqual([first.cases, 0, 1]);
  }
  expect(judge.asked).toHaveLength(1);
});

test("an opinion holds for one answer, question and set of points", async () => {
  const project = aProject();
  await project.check([said()], (await aJudge()).options);
  const other = { required_evidence: [{ id: "late", point: "It is costly." }] };
  for (const [definition, rationale] of [
    [{}, `${LATE} Or not.`],
    [{ situation: "It came today." }, LATE],
    [other, LATE],
  ]) {
    put(project.root, { "cases/all.json": [aRefund(definition)] });
    expect(await project.check([said(rationale)])).toMatchObject({ summary: { unjudged: 1 }, judge: { not_asked: 1 } });
  }
});

test("read alone, a file that lacks an answer does not leave it to its terms", async () => {
  const project = aProject([withTerms()]);
  const { options } = await aJudge((asked) => ruling(asked, null));
  expect((await project.check([said("It is well within the window.")], options)).result).toBe("fail");
  for (const more of [{}, { anyEvidence: true }, { minPassRate: 0 }]) {
    expect(await project.check([said("It is well within the window!")], more)).toMatchObject({
      result: "fail",
      judge: { reused: 0, not_asked: 1 },
      cases: [{ reasons: ["unjudged"], runs: [{ opinion: { problem: "not-asked" } }] }],
    });
    expect((await audit(project.evidenceOut, { opinions: project.opinions })).result).toBe("intact");
  }
});

test("read alone, a file of several judges gives the grades of the one that ran last", async () => {
  const [kind, harsh] = [await aJudge(), await aJudge((asked) => ruling(asked, null))];
  const { check } = aProject();
  for (const [judge, result] of [
    [kind, "pass"],
    [harsh, "fail"],
    [kind, "pass"],
  ])
    expect([(await check([said()], judge.options)).result, (await check([said()])).result]).toEqual([result, result]);
  expect(kind.asked).toHaveLength(1);
});

test("a quotation edited into the file earns nothing, even where the terms match, and is asked for again", async () => {
  const judge = await aJudge((asked) => ruling(asked, null));
  const project = aProject([withTerms()]);
  const answers = [said("The window has nothing to do with it.")];
  await project.check(answers, judge.options);
  writeFileSync(project.opinions, readText(project.opinions).replace("null", '"It is past the window"'));
  expect((await project.check(answers)).cases[0].reasons).toEqual(["unjudged"]);
  expect((await audit(project.evidenceOut)).result).toBe("intact");
  expect((await project.check(answers, judge.options)).cases[0].reasons).toEqual(["missing-evidence"]);
});

const UNUSABLE = {
  "inexact-quotation": (asked) => ruling(asked, "It is past the window"),
  "missing-point": () => ({ points: {}, sound: true }),
  "unreadable-reply": (asked) => `${JSON.stringify(ruling(asked, null))}\n${JSON.stringify(ruling(asked, LATE))}`,
};

test.each(Object.entries(UNUSABLE))("%s is asked for once more, and is then unjudged", async (problem, rule) => {
  const mended = await aJudge((asked) => (asked.correction ? ruling(asked, LATE) : rule(asked)));
  expect((await aProject().check([said()], mended.options)).result).toBe("pass");
  const stubborn = await aJudge(rule);
  const project = aProject([withTerms()]);
  const answers = [said(`${LATE} The window is shut.`)];
  await expect(project.check(answers, stubborn.options)).rejects.toMatchObject({ code: "judge-failed" });
  const { cases } = readJson(project.evidenceOut);
  expect(cases[0]).toMatchObject({ reasons: ["unjudged"], runs: [{ opinion: { problem } }] });
  expect([stubborn.asked.length, (await project.check(answers)).cases]).toEqual([2, cases]);
});

test.each([
  ["quotes what is not there", { late: "It never came at all." }],
  ["lacks an id", {}],
])("an answer stays unsound, though the reply that said so %s", async (_, points) => {
  const judge = await aJudge((asked) =>
    asked.correction ? ruling(asked, LATE) : { points, sound: false, note: "Invented." },
  );
  const { cases } = await aProject().check([said()], judge.options);
  expect([cases[0].reasons, cases[0].runs[0].opinion.note]).toEqual([["unsound-reason"], "Invented."]);
});

test("answers that the judge always turns down do not keep it from a new one", async () => {
  const judge = await aJudge((asked, { send }) =>
    asked.rationale === LATE ? ruling(asked, LATE) : void send({ error: "content filter" }, 400),
  );
  const project = aProject(many(30).map(aRefund));
  const answers = many(30).map(({ case_id }, at) => said(at % 29 === 0 ? LATE : "Too rude to read.", { case_id }));
  const options = { ...judge.options, concurrency: 1 };
  await project.check(answers.slice(0, 1), options);
  await expect(project.check(answers, options)).rejects.toThrow("no usable opinion on 28 of 29");
});

test("a reply may think first, and come in a fence", async () => {
  const judge = await aJudge(
    (asked) =>
      `<think>${JSON.stringify(ruling(asked, null))}</think>\n\`\`\`json\n${JSON.stringify(ruling(asked, LATE))}\n\`\`\``,
  );
  expect((await aProject().check([said()], judge.options)).result).toBe("pass");
});

test("a judge that finds a point in a stock rationale is refused before it sees an answer", async () => {
  const server = await serve(({ body, send }) => {
    const asked = JSON.parse(body.messages[1].content);
    send(completion(JSON.stringify(ruling(asked, asked.rationale))));
  });
  const project = aProject(many(5).map(aRefund));
  const answers = many(5).map(({ case_id }) => said(LATE, { case_id }));
  await expect(project.check(answers, { judgeModel: "j", judgeBaseUrl: server.url })).rejects.toThrow("was refused");
  expect([server.requests.length, existsSync(project.opinions)]).toEqual([3, false]);
  expect(readJson(project.evidenceOut).summary).toMatchObject({ passed: 0, unjudged: 5 });
});

test("a server that refuses structured output is asked without it", async () => {
  const server = await serve(({ body, send }) => {
    const asked = JSON.parse(body.messages[1].content);
    if (body.response_format) send({ error: { message: "unknown field" } }, 400);
    else send(completion(JSON.stringify(ruling(asked, asked.rationale === LATE ? LATE : null))));
  });
  expect((await aProject().check([said()], { judgeModel: "j", judgeBaseUrl: server.url })).result).toBe("pass");
  expect(server.requests.map(({ body }) => "response_format" in body)).toEqual([true, true, false, false]);
});

test("after an interruption and a torn line, only what is lacking is asked", async () => {
  const stop = new AbortController();
  const judge = await aJudge((asked) => (judge.asked.length === 3 ? stop.abort("stop") : ruling(asked, LATE)));
  const project = aProject(many(4).map(aRefund));
  const answers = many(4).map(({ case_id }) => said(LATE, { case_id }));
  await expect(project.check(answers, { ...judge.options, concurrency: 1, signal: stop.signal })).rejects.toBe("stop");
  appendFileSync(project.opinions, '{"case_id":"R-2","poi');
  expect(await project.check(answers, judge.options)).toMatchObject({ result: "pass", judge: { reused: 2 } });
  expect([judge.asked.length, linesOf(project.root, "opinions.jsonl").length]).toEqual([5, 4]);
});

test("run judges what its subject says, and refuses a bad judge before it asks", async () => {
  const { root, opinions } = aProject();
  const subject = vi.fn(() => said());
  await expect(run({ suite: root, subject, judgeModel: "j" })).rejects.toThrow("--judge-model needs --judge-base-url");
  expect(subject).not.toHaveBeenCalled();
  expect((await run({ suite: root, subject, opinions, ...(await aJudge()).options })).result).toBe("pass");
});

test("where the judge of a run does not finish, the advice keeps the subject's answers", async () => {
  const { root, opinions } = aProject();
  const answersOut = join(root, "answers.jsonl");
  const given = { suite: root, subject: vi.fn(() => said()), opinions, answersOut };
  const advice = `add --resume --answers-out ${answersOut}.`;
  await expect(run({ ...given, ...(await aJudge(() => "no idea")).options })).rejects.toThrow(advice);
  const [stop, onNotice] = [new AbortController(), vi.fn()];
  const stopping = { ...(await aJudge(() => stop.abort("stop"))).options, signal: stop.signal, onNotice };
  await expect(run({ ...given, ...stopping, resume: true })).rejects.toBe("stop");
  expect(onNotice).toHaveBeenLastCalledWith(expect.stringContaining(advice));
  expect(given.subject).toHaveBeenCalledOnce();
});

test("a run with nothing to ask leaves a file that gives the same grades, and no opinion on another answer", async () => {
  const judge = await aJudge();
  const { check } = aProject();
  const wrong = [said(LATE, { verdict: "ALLOW" })];
  const first = await check(wrong, judge.options);
  expect([(await check(wrong)).cases, judge.requests]).toEqual([first.cases, []]);
  await expect(check([said()])).rejects.toThrow("holds no opinion");
  expect((await check([said()], judge.options)).result).toBe("pass");
});

test("a file that is not opinions is refused and left as it was", async () => {
  const { root } = aProject([aRefund()], { "a.jsonl": `${JSON.stringify(said())}\n` });
  const file = join(root, "a.jsonl");
  await expect(verify({ suite: root, answers: [said()], opinions: file, ...(await aJudge()).options })).rejects.toThrow(
    "a.jsonl:1: is not a judge's opinion",
  );
  expect(readJson(file)).toEqual(said());
});

const PROGRAM = `require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const { case_id, instructions, rationale } = JSON.parse(line);
  const late = instructions && rationale.includes("weeks") ? rationale : null;
  console.log(JSON.stringify({ case_id, points: { late }, sound: true, note: "" }));
});`;

test.each(["", "keep_alive: true"])("a command judges, and its opinions are saved unasked (%s)", (more) => {
  const files = { "j/judge.yaml": `command: node judge.cjs\n${more}`, "j/judge.cjs": PROGRAM, "a.json": [said()] };
  const { root: cwd } = aProject([aRefund()], files);
  const args = ["verify", "a.json", "--judge", "j/judge.yaml"];
  expect(gatecheck(args, { cwd })).toMatchObject({ status: 0, stdout: expect.stringContaining("Calls: 2") });
  const saved = readdirSync(cwd).find((name) => name.startsWith("gatecheck-opinions-"));
  put(cwd, { "j/judge.cjs": "process.exit(3)" });
  expect(gatecheck(["verify", "a.json", "--opinions", saved], { cwd }).status).toBe(0);
  expect(gatecheck([...args, "--opinions", saved, "--retries", "0"], { cwd })).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("Not checked: 1 case"),
    stderr: expect.stringContaining("exited with 3"),
  });
});

test("--overwrite does not replace a file that the judge reads", () => {
  const { root } = aProject(undefined, {
    "answers.json": [said()],
    "judge.yaml": "command: node judge.cjs rules.json\n",
    "judge.cjs": "",
    "rules.json": "{}",
  });
  const args = ["answers.json", "--judge", "judge.yaml", "--evidence-out", "rules.json", "--overwrite"];
  const { stderr } = gatecheck(args, { cwd: root });
  expect([stderr, readText(root, "rules.json")]).toEqual([expect.stringContaining("is also an input"), "{}"]);
});
