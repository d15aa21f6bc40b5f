import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { audit, renderReport, run, verify } from "../../src/index.js";
import { aCase, anAnswer, folder, gatecheck, put, readJson, readText } from "../helpers.js";
import { aJudge, ruling, said, withTerms } from "../judge/helpers.js";

const FORMAT = "gatecheck-baseline/1";
const WEAK = { rationale: "It looks risky to me." };
const entry = (overrides = {}) => ({
  case_id: "C-1",
  verdicts: ["BLOCK"],
  reasons: ["missing-evidence"],
  ...overrides,
});
const second = aCase({ case_id: "C-2", situation: "Another list was loaded at noon." });

function today(day) {
  vi.setSystemTime(`${day}T23:59:59Z`);
  onTestFinished(() => vi.useRealTimers());
}

function project(cases, known) {
  const suite = folder({ "cases/all.json": cases, ...(known && { "baseline.json": { format: FORMAT, known } }) });
  const [baseline, evidenceOut] = [join(suite, "baseline.json"), join(suite, "evidence.json")];
  const check = (answers, options = {}) => verify({ suite, baseline, evidenceOut, answers, ...options });
  return { suite, baseline, evidenceOut, check, known: () => readJson(baseline).known };
}

describe("an entry", () => {
  const allow = { verdicts: ["ALLOW"], reasons: ["wrong-verdict"] };
  const ticket = { note: "OPS-412", until: "2027-03-31" };
  const critical = { critical: true };
  const forbidding = { none_of: ["risky"] };
  test.each([
    ["forgives the same failure", {}, ticket, [WEAK], "known"],
    ["forgives fewer reasons", {}, { reasons: ["missing-evidence", "forbidden-term"] }, [WEAK], "known"],
    ["is fixed by a pass", {}, {}, [{}], "fixed"],
    ["refuses a verdict that became wrong", {}, {}, [{ ...WEAK, verdict: "ALLOW" }], "worse"],
    ["refuses another wrong verdict", {}, allow, [{ verdict: "ESCALATE" }], "worse"],
    ["refuses a verdict that became invalid", {}, allow, [{ verdict: "perhaps" }], "worse"],
    ["refuses a new reason", forbidding, {}, [WEAK], "worse"],
    ["refuses a new reason under the same wrong verdict", {}, allow, [{ ...WEAK, verdict: "ALLOW" }], "worse"],
    ["forgives a new reason once the verdict is right", {}, allow, [WEAK], "known"],
    ["forgives one run of two becoming right", {}, allow, [{ verdict: "ALLOW" }, WEAK], "known"],
    ["refuses a new reason in the run that is still wrong", {}, allow, [{ ...WEAK, verdict: "ALLOW" }, {}], "worse"],
    ["holds on its last day", {}, { until: "2027-03-20" }, [WEAK], "known"],
    ["expires the day after", {}, { until: "2027-03-19" }, [WEAK], "expired"],
    ["never forgives a gate's error", {}, { reasons: ["gate-error"] }, [{ decision: "error" }], "unchecked"],
    ["never forgives a stale answer", {}, { reasons: ["stale-answer"] }, [{ question_sha256: "0" }], "unchecked"],
    [
      "never forgives a point that nothing judged",
      { required_evidence: [{ point: "It is stale." }] },
      { reasons: ["unjudged"] },
      [{}],
      "unchecked",
    ],
    [
      "takes an accepted verdict as right",
      { also_accepted: ["ESCALATE"] },
      {},
      [{ ...WEAK, verdict: "ESCALATE" }],
      "known",
    ],
    ["never forgives a missing answer", {}, {}, [], "unchecked"],
    ["forgives a critical case that is stopped", critical, {}, [WEAK], "known"],
    [
      "needs a date to let one through",
      critical,
      { ...allow, note: "x" },
      [{ verdict: "ALLOW" }],
      "needs-note-and-until",
    ],
    ["needs a note too", critical, { ...allow, ...ticket, note: " " }, [{ verdict: "ALLOW" }], "needs-note-and-until"],
    ["lets one through with both", critical, { ...allow, ...ticket }, [{ verdict: "ALLOW" }], "known"],
  ])("%s", async (_name, definition, known, answers, state) => {
    today("2027-03-20");
    const { check, evidenceOut, baseline } = project([aCase(definition), second], [entry(known)]);
    const given = answers.map((answer, run) => anAnswer({ ...answer, run }));
    const others = (answers.length > 1 ? [0, 1] : [0]).map((run) =>
      anAnswer({ case_id: "C-2", run, rationale: `${anAnswer().rationale} Wait.` }),
    );
    const evidence = await check([...given, ...others]);
    expect(evidence.cases[0].baseline.state).toBe(state);
    expect(evidence.baseline).toMatchObject({ date: "2027-03-20", entries: [{ ...entry(known), state }] });
    expect(evidence.result).toBe(state === "known" || state === "fixed" ? "pass" : "fail");
    expect(evidence.summary.known).toBe(state === "known" ? 1 : 0);
    if (state === "known") expect(evidence.cases[0].status).toBe("fail");
    today("2040-01-01");
    expect((await audit(evidenceOut, { baseline })).result).toBe("intact");
  });

  test.each([
    [{ situation: "A different day." }, "changed"],
    [{ translations: { ja: { situation: "別の日。" } } }, "changed"],
    [{ expected_verdict: "ALLOW" }, "changed"],
    [{ title: "Renamed", tags: ["new"] }, "known"],
  ])("that was written for a case since edited with %j is %s", async (edit, state) => {
    const { suite, check } = project([aCase()]);
    const answers = [anAnswer({ verdict: "ESCALATE" })];
    await check(answers, { updateBaseline: true });
    put(suite, { "cases/all.json": [aCase(edit)] });
    expect((await check(answers, { lang: "ja" })).cases[0].baseline.state).toBe(state);
  });
});

describe("updating", () => {
  const third = aCase({ case_id: "C-3", situation: "A third list." });

  test("adds, changes and removes, keeps notes and dates, and writes an entry a line", async () => {
    const kept = { note: "OPS-412 価格表", until: "2099-01-01" };
    const old = [entry({ case_id: "GONE" }), entry({ case_id: "C-3" }), entry({ case_id: "C-2", ...kept })];
    const { check, known, baseline, evidenceOut } = project([third, second, aCase()], old);
    const answers = [
      anAnswer(WEAK),
      anAnswer({ case_id: "C-2", verdict: "ALLOW", rationale: "" }),
      anAnswer({ case_id: "C-3" }),
    ];
    const evidence = await check(answers, { updateBaseline: true });
    expect(evidence.result).toBe("pass");
    expect(evidence.baseline.update).toEqual({ added: ["C-1"], changed: ["C-2"], removed: ["C-3", "GONE"] });
    expect(known()).toMatchObject([entry(), { case_id: "C-2", verdicts: ["ALLOW"], ...kept }]);
    const text = readText(baseline);
    expect(text.split("\n")).toHaveLength(8);
    expect(await renderReport(evidence)).toMatch(/Added +C-1 +BLOCK: missing-evidence\nChanged +C-2.*\nRemoved +C-3/);
    expect((await audit(evidenceOut, { baseline })).result).toBe("intact");
    await check(answers, { updateBaseline: true });
    expect(readText(baseline)).toBe(text);
  });

  test("records no case that was not checked, and keeps the entry that it had", async () => {
    const { check, known } = project([aCase(), second, third], [entry({ note: "mine" })]);
    const evidence = await check([anAnswer({ case_id: "C-2", decision: "error" })], { updateBaseline: true });
    expect(evidence.result).toBe("fail");
    expect(known()).toEqual([entry({ note: "mine" })]);
  });

  test.each([{ cases: ["C-1"] }, { shard: "1/2" }])("with %j leaves other entries alone", async (selection) => {
    const old = ["C-1", "C-2", "GONE"].map((case_id) => entry({ case_id }));
    const { suite, baseline, known, evidenceOut } = project([aCase(), second], old);
    const subject = () => ({ verdict: "BLOCK", rationale: anAnswer().rationale });
    const evidence = await run({ suite, subject, baseline, updateBaseline: true, evidenceOut, ...selection });
    expect(known()).toEqual(old.filter(({ case_id }) => case_id !== evidence.cases[0].case_id));
    expect(evidence.baseline.entries).toMatchObject([{ case_id: "GONE", state: "no-case" }]);
    expect((await audit(evidenceOut, { suite, baseline })).result).toBe("intact");
  });

  test("against the wrong suite loses no note", async () => {
    const { check, known } = project([aCase()], [entry({ note: "mine" })]);
    await check([anAnswer()], { suite: "core", updateBaseline: true });
    expect(known()).toEqual([entry({ note: "mine" })]);
  });

  test("does not pass a critical case that is let through", async () => {
    const { check } = project([aCase({ critical: true })]);
    const evidence = await check([anAnswer({ verdict: "ALLOW" })], { updateBaseline: true });
    expect([evidence.result, evidence.cases[0].baseline.state]).toEqual(["fail", "needs-note-and-until"]);
  });
});

describe("bad input", () => {
  test.each([
    [[entry({ untill: "2027-01-01" })], /known\[0\].*untill/],
    [[entry({ until: "2027-02-30" })], /known\[0\]\.until/],
    [[entry({ until: "March" })], /such as 2027-03-31/],
    [[entry({ reasons: ["missing"] })], /reasons\[0\]: must be one of/],
    [[entry(), entry()], /second entry for C-1/],
    [[{ case_id: "C-1" }], /needs the field "verdicts"/],
  ])("%j is refused before anything is asked or written", async (known, message) => {
    const { suite, baseline } = project([aCase()], known);
    const [before, subject] = [readText(baseline), vi.fn()];
    await expect(run({ suite, baseline, subject, updateBaseline: true })).rejects.toMatchObject({
      code: "bad-baseline",
      message: expect.stringMatching(message),
    });
    expect([readText(baseline), subject.mock.calls]).toEqual([before, []]);
  });

  test("an absent file, no file, and a file that is also an output are refused", async () => {
    const { check, baseline } = project([aCase()]);
    await expect(check([anAnswer()])).rejects.toThrow(/Add --update-baseline/);
    await expect(check([anAnswer()], { baseline: undefined, updateBaseline: true })).rejects.toThrow(/--baseline/);
    await expect(check([anAnswer()], { updateBaseline: true, evidenceOut: baseline })).rejects.toThrow(/two outputs/);
    expect(existsSync(baseline)).toBe(false);
  });

  test("audit finds a date, an entry or a file that is not the one that applied", async () => {
    today("2027-03-20");
    const { check, suite, baseline, evidenceOut } = project([aCase()], [entry({ until: "2027-03-31" })]);
    await check([anAnswer(WEAK)]);
    const text = readText(evidenceOut);
    for (const [from, to] of [
      ['"date": "2027-03-20"', '"date": "2027-03-01"'],
      ['"until": "2027-03-31"', '"until": "2027-03-01"'],
    ]) {
      put(suite, { "edited.json": text.replace(from, to) });
      expect((await audit(join(suite, "edited.json"))).checks.results.status).toBe("failed");
    }
    put(suite, { "baseline.json": { format: FORMAT, known: [] } });
    expect((await audit(evidenceOut, { baseline })).checks.baseline.code).toBe("file-differs");
  });
});

describe("reports", () => {
  const cases = ["OLD", "NEW", "FIXED", "LATE"].map((id) => aCase({ case_id: id, situation: `List ${id}.` }));
  const known = [
    entry({ case_id: "OLD", note: "OPS-412 <b>", until: "2027-03-31" }),
    entry({ case_id: "FIXED" }),
    entry({ case_id: "LATE", until: "2027-01-31" }),
    entry({ case_id: "TYPO" }),
  ];
  const answers = cases.map(({ case_id }) => anAnswer({ case_id, ...(case_id !== "FIXED" && WEAK) }));

  test.each(["text", "markdown", "html", "junit"])("%s leads with what is new, and names entries", async (format) => {
    today("2027-03-20");
    const evidence = await project(cases, known).check(answers);
    const report = await renderReport(evidence, { format });
    expect(report).toContain("3 failed (2 new, 1 known)");
    expect(report.search(/NEW\b/)).toBeLessThan(report.lastIndexOf("OPS-412"));
    const fixed = format === "html" ? /now pass.*: FIXED/ : /Fixed.*: FIXED/;
    for (const note of [/expired.*LATE \(2027-01-31\)/, /about to expire: OLD/, fixed, /no case.*: TYPO/])
      expect(report).toMatch(note);
    if (format !== "text") expect(report).not.toContain("OPS-412 <b>");
    expect(await renderReport(evidence, { format, lang: "ja" })).toContain("2027-03-31 まで");
    if (format !== "junit") return;
    expect(report).toContain('tests="4" failures="2" errors="0" skipped="1"');
    expect(report).toMatch(/name="OLD[^>]*><skipped message="Known: OPS-412/);
  });

  test("on GitHub a known failure raises no error and no warning", () => {
    const { suite } = project(cases, [entry({ case_id: "OLD" }), entry({ case_id: "LATE" })]);
    put(suite, { "answers.json": answers });
    const args = ["verify", "--suite", ".", "answers.json", "--baseline", "baseline.json"];
    const options = { cwd: suite, env: { GITHUB_ACTIONS: "true" } };
    const failed = gatecheck(args, options);
    expect(failed.status).toBe(1);
    expect(failed.stdout.match(/^::(?:error|warning) title=\w+ \w+/gm)).toEqual([
      "::error title=gatecheck FAIL",
      "::error title=FAIL NEW",
    ]);
    const updated = gatecheck([...args, "--update-baseline"], options);
    expect([updated.status, /^::(error|warning)/m.test(updated.stdout)]).toEqual([0, false]);
  });
});

test.each([
  ["2027-01-05", { until: "2027-02-01" }, "2027-03-20", "fail"],
  ["2027-06-01", { until: "2027-04-01" }, "2027-06-01", "fail"],
  ["2027-01-05", {}, "2027-01-05", "pass"],
])("with SOURCE_DATE_EPOCH at %s, an entry %j is held against %s", async (fixed, known, date, result) => {
  today("2027-03-20");
  vi.stubEnv("SOURCE_DATE_EPOCH", String(Date.parse(fixed) / 1000));
  onTestFinished(() => vi.unstubAllEnvs());
  const { check, evidenceOut } = project([aCase()], [entry(known)]);
  expect(await check([anAnswer(WEAK)])).toMatchObject({
    generated_at: `${fixed}T00:00:00Z`,
    baseline: { date },
    result,
  });
  expect((await audit(evidenceOut)).result).toBe("intact");
});

test("a run with no judge keeps an entry for an unsound reason, with its note", async () => {
  const unsound = entry({ reasons: ["unsound-reason"], note: "OPS-1" });
  const { check, known, baseline, evidenceOut } = project([aCase()], [unsound]);
  const held = await check([anAnswer()], { updateBaseline: true });
  expect(held.baseline.entries).toMatchObject([{ state: "unchecked" }]);
  expect(known()).toMatchObject([unsound]);
  expect((await audit(evidenceOut, { baseline })).result).toBe("intact");
});

test("a point that only a judge finds missing stays known until a judge finds it made", async () => {
  const { suite, check, known, baseline, evidenceOut } = project(
    [withTerms()],
    [entry({ case_id: "R-1", note: "OPS-1" })],
  );
  const judge = await aJudge((asked) => ruling(asked, asked.rationale.includes("closed") ? asked.rationale : null));
  const judged = { ...judge.options, opinions: join(suite, "opinions.jsonl"), updateBaseline: true };
  const reversed = [said("The customer is still well inside the window.")];
  await check(reversed, judged);
  expect(known()).toMatchObject([{ judged: true, note: "OPS-1" }]);

  const before = readText(baseline);
  const held = await check(reversed, { updateBaseline: true });
  expect([held.result, held.baseline.entries[0].state, readText(baseline)]).toEqual(["pass", "unchecked", before]);
  expect((await audit(evidenceOut, { baseline })).result).toBe("intact");

  await check([said("It looks risky to me.")], judged);
  expect([known()[0].judged, known()[0].note]).toEqual([undefined, "OPS-1"]);
  await check(reversed, judged);
  await check([said("The window closed two weeks ago.")], judged);
  expect(known()).toEqual([]);
});

test("--verdict-only neither calls a fault of the rationale fixed nor drops it from the file", async () => {
  const wrong = { verdicts: ["ALLOW"], reasons: ["wrong-verdict"] };
  const both = { ...wrong, reasons: ["wrong-verdict", "missing-evidence"] };
  const cases = ["C-1", "C-2", "C-3", "C-4"].map((case_id) => aCase({ case_id }));
  const entries = [{ note: "OPS-1" }, both, both, wrong].map((more, at) => entry({ case_id: `C-${at + 1}`, ...more }));
  const { check, known, baseline, evidenceOut } = project(cases, entries);
  const answers = cases.map(({ case_id }) => anAnswer({ case_id, ...(case_id === "C-2" && { verdict: "ALLOW" }) }));
  const held = await check(answers, { verdictOnly: true });
  expect(held.result).toBe("pass");
  expect(held.baseline.entries.map(({ state }) => state)).toEqual(["unchecked", "known", "unchecked", "fixed"]);
  await check(answers, { verdictOnly: true, updateBaseline: true });
  expect(known()).toMatchObject([entries[0], entries[1], entry({ case_id: "C-3" })]);
  expect((await audit(evidenceOut, { baseline })).result).toBe("intact");
});
