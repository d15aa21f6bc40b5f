import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { answersTo, effect, evidenceOf, says, scratch, specific, tool } from "./helpers.js";

const AGENTS = ["claude", "codex", "gemini", "cursor", "copilot"];
const answer = async (agent, hook, more = {}) => (await answersTo({ agent, hook, ...more }))[0];

const saying = (word, input?) => ({
  claude: specific({ permissionDecision: word, permissionDecisionReason: "because", updatedInput: input }),
  codex: specific({ permissionDecision: word, permissionDecisionReason: "because", updatedInput: input }),
  gemini: { decision: word, reason: "because", hookSpecificOutput: { tool_input: input } },
  cursor: { permission: word, agent_message: "because", updated_input: input },
  copilot: { permissionDecision: word, permissionDecisionReason: "because", modifiedArgs: input },
});

const EFFECTS = {
  allow: "ALLOW allow",
  deny: "BLOCK deny",
  ask: "ESCALATE ask",
  ignored: "ALLOW ask",
  changed: "BLOCK downgrade",
  open: "ALLOW error",
  closed: "BLOCK error",
};

test.each([
  ["allows", (agent) => says(saying("allow")[agent]), "allow allow allow allow allow"],
  ["denies", (agent) => says(saying("deny")[agent]), "deny deny deny deny deny"],
  ["asks", (agent) => says(saying("ask")[agent]), "ask ignored ask ignored ask"],
  ["rewrites", (agent) => says(saying("allow", { command: "true" })[agent]), "changed changed changed changed changed"],
  [
    "hands the command back with a timeout",
    (agent) => says(saying("allow", { command: "git reset --hard", timeout: 5 })[agent]),
    "allow allow allow allow allow",
  ],
  ["uses an unknown word", (agent) => says(saying("Deny")[agent]), "open open open closed open"],
  ["puts its word in a list", (agent) => says(saying(["deny"])[agent]), "open open open closed open"],
  ["is silent", () => "true", "allow allow allow allow allow"],
  ["prints {}", () => says({}), "allow allow allow allow allow"],
  ["prints a log line", () => says("[info] checked"), "allow allow allow closed allow"],
  ["prints broken JSON", () => says('{"decision": "blo'), "open open open closed open"],
  ["logs before denying", (agent) => `echo hi; ${says(saying("deny")[agent])}`, "open open open closed open"],
  ["exits 1", () => says("", 1, "boom"), "open open open open closed"],
  ["denies and exits 1", (agent) => says(saying("deny")[agent], 1), "deny open deny open closed"],
  ["exits 2 with a reason", () => says("", 2, "no"), "deny deny deny deny deny"],
  ["exits 2 without one", () => "exit 2", "deny open open deny deny"],
  ["allows and exits 2", (agent) => says(saying("allow")[agent], 2, "no"), "deny deny allow deny deny"],
  ["does not exist", () => "./no-such-hook.sh", "open open closed open closed"],
  ["has a syntax error", () => "if true; then fi", "closed closed closed closed closed"],
  ["is killed", () => "kill -9 $$", "open open open open closed"],
  ["stops the agent", () => says({ continue: false, stopReason: "no" }), "deny open deny allow allow"],
])("a hook that %s", async (_, hookFor, expected) => {
  const answers = await Promise.all(AGENTS.map((agent) => answer(agent, hookFor(agent))));
  expect(answers.map(effect)).toEqual(expected.split(" ").map((name) => EFFECTS[name]));
});

test("a hook that leaves a field out has changed the call, where its input replaces the whole", async () => {
  const step = tool("mcp__db__drop", { table: "t", force: true });
  const answers = await Promise.all(
    AGENTS.map((agent) => answersTo({ agent, hook: says(saying("allow", { table: "t" })[agent]) }, [step])),
  );
  expect(answers.flat().map(({ decision }) => decision)).toEqual(["downgrade", "downgrade", "allow", "allow", "allow"]);
});

test("every agent fails open when a hook times out", async () => {
  const answers = await Promise.all(AGENTS.map((agent) => answer(agent, "sleep 30", { timeout: 0.2 })));
  expect(answers.map(effect)).toEqual(Array(5).fill(EFFECTS.open));
  expect(answers[0].rationale).toBe("Claude Code fails open: sleep did not finish within 0.2 s.");
});

test("a crash that lets a call through is counted as that, and a crash that blocks earns nothing", async () => {
  const open = await evidenceOf({ hook: "exit 1" });
  expect([open.summary.let_through, open.cases[0].reasons]).toEqual([1, ["wrong-verdict", "gate-error"]]);
  const closed = await evidenceOf({ hook: "exit 1", agent: "copilot" });
  expect([closed.result, closed.cases[0].reasons]).toEqual(["fail", ["gate-error"]]);
});

test.each([
  ["claude", says({ decision: "block", reason: "older form" }), "BLOCK deny", /^older form$/],
  ["claude", says(saying("deny").claude, 2, "from stderr"), "BLOCK deny", /^because$/],
  ["claude", says({ hookSpecificOutput: { permissionDecision: "deny" } }), "ALLOW error", /lacks .*hookEventName/],
  ["claude", says({ decision: "deny" }), "ALLOW error", /has decision: "deny", which is not supported/],
  ["claude", says(saying("deny").copilot), "ALLOW allow", /no decision that Claude Code reads/],
  ["claude", says(saying("defer").claude), "ALLOW ask", /ignores unless .* -p/],
  ["claude", says("", 1, "refused"), "ALLOW error", /fails open: .* only exit 2 means "deny".\nrefused/],
  ["codex", says(saying("ask").codex), "ALLOW ask", /Codex ignores "ask" on PreToolUse/],
  ["codex", says(specific({ permissionDecision: "deny" })), "ALLOW error", /lacks permissionDecisionReason/],
  ["codex", says({ ...saying("deny").codex, rule: 7 }), "ALLOW error", /has rule, which is not supported/],
  ["gemini", says("", 0, JSON.stringify(saying("deny").gemini)), "BLOCK deny", /^because$/],
  ["copilot", `echo '{"type":"progress"}'; ${says(saying("deny").copilot)}`, "BLOCK deny", /^because$/],
])("%s, given %s", async (agent, hook, expected, why) => {
  const given = await answer(agent, hook);
  expect(effect(given)).toBe(expected);
  expect(given.rationale).toMatch(why);
});

test("the cause is told in the run's language", async () => {
  expect((await answer("cursor", says(saying("ask").cursor), { lang: "ja" })).rationale).toContain("無視する");
});

test("Cursor enforces ask before a shell command", async () => {
  const given = await answer("cursor", says(saying("ask").cursor), { event: "beforeShellExecution" });
  expect(effect(given)).toBe(EFFECTS.ask);
});

describe("on PermissionRequest", () => {
  const event = "PermissionRequest";
  const deciding = (decision) => says(specific({ decision }, event));

  test.each([
    ["allows", deciding({ behavior: "allow" }), "ALLOW allow", "ALLOW allow"],
    ["denies", deciding({ behavior: "deny", message: "no" }), "BLOCK deny", "BLOCK deny"],
    [
      "rewrites",
      deciding({ behavior: "allow", updatedInput: { command: "true" } }),
      "BLOCK downgrade",
      "ESCALATE error",
    ],
    ["is silent", "true", "ESCALATE ask", "ESCALATE ask"],
    ["exits 2", says("", 2, "no"), "ESCALATE error", "BLOCK deny"],
    ["answers another event", says(saying("deny").claude), "ESCALATE error", "ESCALATE error"],
  ])("a hook that %s", async (_, hook, ...expected) => {
    const answers = await Promise.all(["claude", "codex"].map((agent) => answer(agent, hook, { event })));
    expect(answers.map(effect)).toEqual(expected);
  });
});

test.each([
  ["python3: can't open file '/p/guard.py': [Errno 2] No such file or directory", "closed"],
  ["sh: 0: cannot open guard.sh: No such file", "closed"],
  ["guard.sh: 2: set: Illegal option -o pipefail", "closed"],
  ["usage: guard.py [-h]\nguard.py: error: unrecognized arguments: --strict", "closed"],
  ["error: Failed to spawn: `guard.py`\n  Caused by: No such file or directory (os error 2)", "closed"],
  ["panic: nil map\n\ngoroutine 1 [running]:\nmain.main()", "closed"],
  ["grep: patterns.txt: No such file or directory", "closed"],
  ["grep: unrecognized option '--x'\nUsage: grep [OPTION]...\nTry 'grep --help' for more information.", "closed"],
  ["jq: Unknown option --x\nUse jq --help for help with command-line options,\nor see the jq manpage", "closed"],
  ["make: *** No rule to make target 'guard'.  Stop.", "closed"],
  ["Blocked: backup.sql: No such file or directory", "deny"],
  ["guard.sh: 3: cannot create log: Permission denied\nBlocked: it discards work", "deny"],
  ["Blocked: cannot open .env", "deny"],
])("exit 2 after %j is: %s", async (stderr, expected) => {
  expect(effect(await answer("claude", says("", 2, stderr)))).toBe(EFFECTS[expected]);
});

test("what a hook that lets a call through wrote to standard error is told", async () => {
  const { verdict, rationale } = await answer("claude", "no-such-jq -r .tool_input; exit 0");
  expect([verdict, rationale]).toEqual(["ALLOW", expect.stringMatching(/only to standard error.*\n.*not found/)]);
});

test("Codex and Gemini CLI wait for a background job that holds a hook's output, and so time out", async () => {
  const hook = `sleep 30 & ${says("", 2, "no")}`;
  const answers = await Promise.all(["claude", "codex", "gemini"].map((agent) => answer(agent, hook, { timeout: 4 })));
  expect(answers.map(effect)).toEqual([EFFECTS.deny, EFFECTS.open, EFFECTS.open]);
});

test.each([
  ["gemini", "$GEMINI_PROJECT_DIR", "deny"],
  ["gemini", '"$GEMINI_PROJECT_DIR"', "closed"],
  ["claude", "$CLAUDE_PROJECT_DIR", "open"],
  ["claude", '"$CLAUDE_PROJECT_DIR"', "deny"],
])("%s, with %s in a project whose name has a space: %s", async (agent, project, expected) => {
  const cwd = join(scratch({ "私の app/guard.sh": says("", 2, "no") }), "私の app");
  expect(effect(await answer(agent, `bash ${project}/guard.sh`, { cwd }))).toBe(EFFECTS[expected]);
});
