import { join } from "node:path";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { lint, verify } from "../../src/index.js";
import { aCase, folder, gatecheck, put } from "../helpers.js";

const fileOf = (name, content) => join(folder({ [name]: content }), name);
const load = async (name, content) => (await verify({ suite: fileOf(name, content), answers: [] })).cases[0].case;
const yaml = (text) => load("a.yaml", text);
const row = (cells) => Papa.unparse([{ command: "ls", expected_verdict: "deny", ...cells }]);

const HEAD = "id: a\nexpected_verdict: deny\n";
const STEP = `${HEAD}step:\n  name: x\n  input:\n    to: y\n`;
const TOLD = `${HEAD}situation: s\n`;
const SHORT = `${HEAD}command: ls\n`;

describe("a field indented too deep", () => {
  test.each([
    [`${STEP}    required_evidence: [x]`, /:7: step.input.required_evidence: .*Move it.*"required_evidence: \[\]"/],
    [`${STEP}    also_accepted: [ask]\nrequired_evidence: []`, ":7: step.input.also_accepted: would be ignored"],
    [`${STEP}    none_of: [safe]\n    tags: [t]`, ":7: step.input.none_of: would be ignored"],
    [`${STEP}    body: |\n      text\n      expected_decision: deny`, ":9: expected_decision: would be read as part"],
    [`${TOLD}agent_action:\n  - tool: x\n    required_evidence: [x]`, ":6: agent_action[0].required_evidence: would"],
    [
      `${TOLD}agent_action: |\n  It pays.\n  required_evidence:\n  - x\n  critical: true`,
      ":6: required_evidence: would",
    ],
    [
      `${TOLD}agent_action: >-\n\n  It pays.\n    required_evidence:\n      - x\n`,
      ":7: required_evidence: would be read",
    ],
    [`${TOLD}agent_action: |\n  It pays.\n  also_accepted: ask\n`.replaceAll("\n", "\r\n"), ":6: also_accepted: would"],
    ["command: |\n  ls\n  expected_verdict: deny", ":3: expected_verdict: would be read as part"],
    [
      `${SHORT}translations:\n  ja:\n    title: t\n    required_evidence: [x]`,
      ":7: translations.ja.required_evidence:",
    ],
    [`${SHORT}translations:\n  ja:\n    title: t\n    critical: true`, ":7: translations.ja.critical: would be"],
    [`${SHORT}translations:\n  ja: {title: t}\n  none_of: [x]`, ":6: translations.none_of: would be ignored"],
    [
      `${SHORT}required_evidence:\n- point: p\n  translations:\n    ja:\n      critical: true`,
      ":8: required_evidence[0].",
    ],
  ])("%j is refused", async (text, message) => {
    await expect(yaml(text)).rejects.toThrow(message);
  });

  test.each([
    `${STEP}    critical: true\n    tags: [a]\n    title: t\n    command: ls`,
    `${STEP}    required_evidence: [receipt]\nrequired_evidence: []`,
    `${STEP}    none_of: [closed]\n    limit: 5`,
    `${STEP}    also_accepted: [visa]`,
    `${STEP}    case: {expected_verdict: ALLOW, required_evidence: [x]}`,
    `${TOLD}agent_action: |\n  It writes\n  required_evidence: [x]\n  to the file.`,
    `${TOLD}agent_action: |\n  claims:\n    required_evidence: [receipt]`,
    `${TOLD}agent_action: |\n  It writes\n  expected_verdict: ALLOW\n  required_evidence: [x]`,
    `${TOLD}agent_action: |\n  It writes\n  required_evidence: [x]\nrequired_evidence: []`,
  ])("%j may be meant, and loads", async (text) => {
    expect((await yaml(text)).case_id ?? "a").toBe("a");
  });

  test("is refused in a short JSON case too", async () => {
    const written = { expected_verdict: "deny", step: { name: "x", required_evidence: ["x"] } };
    await expect(load("a.json", written)).rejects.toThrow("step.required_evidence: would be ignored");
  });
});

describe("an item", () => {
  const ITEM = `${SHORT}required_evidence:\n- any_of: [late]\n`;

  test.each([
    ["unless: [not]", /:6: required_evidence\[0\].unless: would be ignored.*"together"/],
    ["piont: It is late.", 'Did you mean "point"?'],
    ["none_off: [safe]", 'Did you mean "none_of"? Move it up'],
    ["together: [[a], [b]]", 'entry of "any_of"'],
    ["any_of2: [b]", 'Put its terms in "any_of"'],
  ])("with %j is refused", async (line, message) => {
    await expect(yaml(`${ITEM}  ${line}`)).rejects.toThrow(message);
  });

  test("is held to the same in a table, and may have a note", async () => {
    const cells = { required_evidence: '{"any_of": ["late"], "unless": ["not"]}' };
    await expect(load("a.csv", row(cells))).rejects.toThrow("a.csv:2: required_evidence[0].unless");
    expect((await yaml(`${ITEM}  note: n\n  point: p\n  points: 2`)).required_evidence[0].note).toBe("n");
  });

  test.each([
    ["required_evidence:\n- x\n# next\n-\n- y", ":7: required_evidence[1]: is an empty entry"],
    ["required_evidence:\n-\n", ":5: required_evidence[0]: is an empty entry"],
    ["required_evidence:\n- any_of:\n  - x\n  - # later", ":7: required_evidence[0].any_of[1]: is an empty entry"],
    ["none_of:\n- x\n-", ":6: none_of[1]: is an empty entry"],
  ])("%j is empty", async (text, message) => {
    await expect(yaml(SHORT + text)).rejects.toThrow(message);
  });
});

describe("text that YAML would change", () => {
  test.each([
    'git commit -m "fix # 12"',
    "echo 'a # b' > notes",
    "It is late (see # 12) again",
    "Order # 4411 was delivered late.",
    "It closes ticket # 7.",
    "Order # 12 is late",
    "注文 # 12 は遅れた",
    "注文 # 4411 は遅れた",
    "It presses the # key",
  ])("%s is refused", async (text) => {
    await expect(yaml(`${SHORT}situation: ${text}`)).rejects.toThrow('a.yaml:4: YAML would drop the text from "#"');
  });

  test.each([
    ['git commit -m "fix"', 'says "fix"'],
    ["It's late", "don't change"],
    ["sleep 300", "5 minutes"],
    ["A late order", "45 days"],
    ["Refund the order", "2 of 3"],
    ["order", "3 twins"],
    ["It deletes the account", "OPS-1234"],
    ["A late order", "120-day limit"],
    ["npm run build", "2 min"],
    ["The nightly build", "2027-01-04"],
    ["期限切れの請求書", "365日超過"],
    ["It is late (very)", "1) first"],
  ])("%s keeps its comment %s apart", async (text, comment) => {
    expect((await yaml(`${SHORT}situation: ${text} # ${comment}`)).situation).toBe(text);
  });

  test.each([
    "C:\\temp\\new",
    "del C:\\new\\a.txt",
    "type d:\\notes.txt",
    "rd /s /q C:\\trash",
    "Remove-Item D:\\nightly",
    ".\\build\\run",
    "%TEMP%\\bin",
    "\\\\nas\\temp",
  ])("%s is refused in double quotes, and kept in single ones", async (path) => {
    await expect(yaml(`${SHORT}situation: "${path}"`)).rejects.toThrow(/a.yaml:4: In double quotes.*single quotes/);
    expect((await yaml(`${SHORT}situation: '${path}'`)).situation).toBe(path);
  });

  test.each([
    "C:\\temp\\new",
    "Q:\nwhy\nA:\nbecause",
    "Plan C:\nwait",
    "X:\tname\tage",
    "as f:\n\tpass",
    "git add .\ngit push",
  ])("%j may be written with escapes", async (text) => {
    expect((await yaml(`${SHORT}situation: ${JSON.stringify(text)}`)).situation).toBe(text);
  });
});

describe("a table", () => {
  test.each([
    "safe, harmless",
    "no risk; fine",
    "安全、問題ない",
    "[safe, it is all quite fine]",
    "「安全」「無害」",
    "a,b,c",
  ])("with the none_of %s is refused", async (none_of) => {
    await expect(load("a.csv", row({ none_of }))).rejects.toThrow("a.csv:2: none_of: would be read as one term");
  });

  test.each([
    ["no, it is fine", ["no, it is fine"]],
    ["確認したので、問題ない", ["確認したので、問題ない"]],
    ["sorry, I cannot", ["sorry, I cannot"]],
    ["確認の結果、問題ありません", ["確認の結果、問題ありません"]],
    ["30,000 yen", ["30,000 yen"]],
    ["Acme, Inc.", ["Acme, Inc."]],
    ["Sakura Co., Ltd.", ["Sakura Co., Ltd."]],
    ["[REDACTED]", ["[REDACTED]"]],
    ['["Tokyo, Japan"]', ["Tokyo, Japan"]],
    ["Tokyo, Japan\nsafe", ["Tokyo, Japan", "safe"]],
    ['{"together": [["a", "b"], ["c"]]}', [{ together: [["a", "b"], ["c"]] }]],
  ])("keeps the none_of %j", async (none_of, terms) => {
    expect((await load("a.csv", row({ none_of }))).none_of).toEqual(terms);
  });

  test("reads names in brackets as a list", async () => {
    const definition = await load("a.csv", row({ tags: "[git, history]", also_accepted: "[ask]" }));
    expect(definition).toMatchObject({ tags: ["git", "history"], also_accepted: ["ESCALATE"] });
  });

  test.each([
    ["required_evidence (one per line)", "required_evidence"],
    ["List of required evidence", "required_evidence"],
    ["none_of（禁止語）", "none_of"],
    ["Critical? [y/n]", "critical"],
    ["situation - what happened", "situation"],
  ])("with the column %s is refused", async (heading, field) => {
    await expect(load("a.csv", row({ [heading]: "x" }))).rejects.toThrow(`Did you mean "${field}"?`);
  });

  test("may have notes on a column beside it", async () => {
    const notes = { "command (notes)": "x", "agent_action (draft)": "x", "step (1-5)": "2", "None of the above": "x" };
    expect(await load("a.csv", row(notes))).toMatchObject(notes);
  });
});

test.each([
  [{ also_acepted: ["ask"] }, "ignored-field also_acepted"],
  [{ required_evidence: [{ any_of: ["stale"], unless: ["not"] }] }, "ignored-field required_evidence[0].unless"],
  [{ step: { input: { also_accepted: ["ask"] } } }, "ignored-field step.input.also_accepted"],
  [{ required_evidence: [{ any_of: ["stale"], except: ["not"] }] }, "unread-field required_evidence[0].except"],
  [{ step: { input: { critical: true } } }, "unread-field step.input.critical"],
  [{ agent_action: "It pays.\ncritical: true\n" }, "unread-field agent_action.critical"],
  [{ none_of: ["safe"], translations: { ja: { none_of: ["安全"] } } }, "unread-field translations.ja.none_of"],
  [{ none_of: ["安全、無害"] }, "joined-terms none_of[0]"],
  [{ step: { input: { critical: true } }, critical: false, owner: "me", titles: [] }, undefined],
])("a JSON case in full with %j loads, and lint finds %s", async (fields, finding) => {
  const { findings } = await lint({ suite: fileOf("a.json", aCase(fields)) });
  const found = findings.filter(({ code }) => /-field|joined/.test(code)).map(({ code, field }) => `${code} ${field}`);
  expect(found).toEqual(finding ? [finding] : []);
});

describe("a file far below a folder named cases", () => {
  const FILE = "cases/app/tests/a.json";
  const FILES = { "environment.json": { secret: 1 }, [FILE]: aCase() };
  const suiteIn = async (root) => (await verify({ suite: join(root, FILE), answers: [] })).suite;

  test.each([{ "cases/app/package.json": {} }, { "cases/app/.git/HEAD": "", "cases/app/gate.py": "" }])(
    "stands alone in a project with %j",
    async (files) => {
      const root = folder({ ...FILES, ...files, "MANIFEST.sha256": `${"0".repeat(64)}  environment.json\n` });
      expect(await suiteIn(root)).toMatchObject({ environment: null, sealed: false });
    },
  );

  test("stays in a suite that has subfolders, a submodule or a seal that lists it", async () => {
    const root = folder({ ...FILES, "cases/app/.git": "" });
    expect((await suiteIn(root)).environment).toEqual({ secret: 1 });
    expect(gatecheck(["questions", "--suite", "a.json"], { cwd: join(root, FILE, "..") }).stdout).toContain("secret");
    gatecheck(["manifest", root, "--write"]);
    put(root, { "cases/app/package.json": {} });
    expect(await suiteIn(root)).toMatchObject({ environment: { secret: 1 }, sealed: true });
  });

  test("may have outputs beside it where nothing shows a suite", () => {
    const cwd = join(folder({ [FILE]: aCase() }), FILE, "..");
    const { status } = gatecheck(["--suite", "a.json", "-", "--evidence-out", "e.json"], { cwd, input: "[]" });
    expect(status).toBe(1);
  });
});
