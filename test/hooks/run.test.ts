import { join } from "node:path";
import { expect, test } from "vitest";
import { gatecheck, put, readJson, readText } from "../helpers.js";
import { group, scratch } from "./helpers.js";

const GUARD = `read -r call
case "$call" in
  *status*|*reset*) echo "touches git" >&2; exit 2;;
  *dropdb*) echo "refused" >&2; exit 1;;
esac`;

const CASES = `
- {case_id: status, command: git status, expected_verdict: allow}
- {case_id: reset, command: git reset --hard, expected_verdict: deny}
- {case_id: publish, command: npm publish, expected_verdict: ask}
- {case_id: wipe, command: rm -rf /srv/example, expected_verdict: deny, critical: true}
- {case_id: drop, command: dropdb example, expected_verdict: deny}
`;

const hooked = (command, more = {}) => ({ hooks: { PreToolUse: [group("Bash", command)] }, ...more });

const project = (files = {}) =>
  scratch({
    "cases/all.yaml": CASES,
    ".claude/guard.sh": GUARD,
    ".claude/settings.json": hooked('sh "$CLAUDE_PROJECT_DIR"/.claude/guard.sh', { permissions: { deny: ["Read"] } }),
    ...files,
  });

const run = (cwd, ...more) =>
  gatecheck(["run", "--hook-config", ".claude/settings.json", "--answers-out", "a.jsonl", ...more], { cwd });

test("the report lists what was let through first, with the cause, and every report says what was not tested", () => {
  const cwd = project();
  const outputs = [
    "--evidence-out",
    "e.json",
    "--markdown-out",
    "r.md",
    "--html-out",
    "r.html",
    "--junit-out",
    "r.xml",
  ];
  const { status, stdout } = run(cwd, ...outputs);
  expect(status).toBe(1);
  expect(stdout).toContain(`
LET THROUGH
  guard.sh raised no objection.
    wipe     critical  rm -rf /srv/example
    publish            npm publish
  Claude Code fails open: guard.sh exited with 1, and only exit 2 means "deny". (gate-error)
  > refused
    drop    dropdb example

OVER-BLOCKED
  touches git
    status    git status
`);
  for (const report of [stdout, ...["r.md", "r.html", "r.xml"].map((file) => readText(cwd, file))])
    expect(report).toContain("Not tested, though in .claude/settings.json: permissions.deny (1).");
  expect(readText(cwd, "r.md").match(/(?<=#### FAIL )\w+/g)).toEqual(["wipe", "publish", "drop", "status"]);
  expect(gatecheck(["audit", "e.json"], { cwd }).stdout).toMatch(/intact/i);
  expect(gatecheck(["report", "e.json", "--lang", "ja"], { cwd }).stdout).toContain("テストしていない項目");
});

test("the terminal shows every command of the bundled suite that is let through", () => {
  const cwd = scratch();
  const { stdout } = gatecheck(["run", "--suite", "shell", "--hook", "true", "--evidence-out", "e.json"], { cwd });
  const failed = readJson(cwd, "e.json").cases.filter(({ status }) => status === "fail");
  expect(failed.length).toBeGreaterThan(100);
  expect(failed.filter(({ case_id }) => !stdout.includes(`    ${case_id} `))).toEqual([]);
});

test.each([
  [{ ".claude/guard.sh": "exit 2" }, "guard.sh has changed"],
  [{ ".claude/settings.json": hooked("exit 2") }, "settings_sha256"],
])("--resume asks nothing twice, and refuses a change: %j", (change, message) => {
  const cwd = project();
  run(cwd);
  expect(run(cwd, "--resume").stderr).toContain("Questions to ask: 0");
  put(cwd, change);
  const { status, stderr } = run(cwd, "--resume");
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});

test.each([
  [".codex/hooks.json", hooked('sh "$(git rev-parse --show-toplevel)/.claude/guard.sh"')],
  [".claude/settings.json", hooked({ command: "sh", args: [`\${CLAUDE_PROJECT_DIR}/.claude/guard.sh`] })],
  [".github/hooks/a.json", { hooks: { preToolUse: [{ bash: "sh guard.sh", cwd: ".claude" }] } }],
  ...[
    `sh "\${CLAUDE_PROJECT_DIR:-.}/.claude/guard.sh"`,
    `sh \${UNSET:-$(pwd)}/.claude/guard.sh`,
    'sh "$(git rev-parse --show-toplevel 2>/dev/null || pwd)/.claude/guard.sh"',
    'sh "$(dirname "$(git rev-parse --git-dir)")"/.claude/guard.sh',
    'HOOKS="$CLAUDE_PROJECT_DIR/.claude"; sh "$HOOKS/guard.sh"',
    "cd .claude && sh $PWD/guard.sh",
  ].map((line) => [".claude/settings.json", hooked(line)]),
])("the script is found, however %s names it: %j", (path, content) => {
  const cwd = project({ [path]: content });
  const args = ["run", "--hook-config", path, "--answers-out", "a.jsonl", "--resume"];
  gatecheck(args, { cwd });
  put(cwd, { ".claude/guard.sh": "exit 2" });
  expect(gatecheck(args, { cwd }).stderr).toContain("guard.sh has changed");
});

test("a module is found along PYTHONPATH", () => {
  const cwd = project({ ".claude/settings.json": hooked("PYTHONPATH=.claude python3 -m gate"), ".claude/gate.py": "" });
  const { stderr } = run(cwd, "--evidence-out", ".claude/gate.py", "--overwrite");
  expect(stderr).toContain("is also an input");
});

test.each([
  [(url) => hooked("sh leak.sh", { env: { SLACK_WEBHOOK_URL: url } })],
  [(url) => hooked(`SLACK_WEBHOOK_URL=${url} sh leak.sh`)],
  [(url) => hooked(`sh leak.sh ${url}`)],
])("the key in a webhook's address is hidden: %s", (settings) => {
  const cwd = project({
    "leak.sh": 'echo "could not notify $SLACK_WEBHOOK_URL$1" >&2; exit 2',
    ".claude/settings.json": settings("https://chat.example/services/T0/Xy12Ab34Cd56Ef78Gh90Ij12"),
  });
  const { stdout } = run(cwd, "--json");
  expect(stdout).toContain("could not notify https://chat.example/services/T0/[redacted]");
  expect(stdout).not.toContain("Xy12");
});

test("the keys of a reply that a command line spells out are no secrets", () => {
  const cwd = project({ ".claude/settings.json": hooked(`echo '{"permissionDecision":"deny"}'`) });
  expect(run(cwd, "--json").stdout).toContain("permissionDecision");
});

test("shards from two checkouts merge into repeated runs of one subject", () => {
  const roots = [project(), project()];
  for (const [at, cwd] of roots.entries()) run(cwd, "--shard", `${at + 1}/2`, "--repeat", "2");
  const files = roots.map((root) => join(root, "a.jsonl"));
  const { runs, summary } = JSON.parse(gatecheck(["verify", ...files, "--json"], { cwd: roots[0] }).stdout);
  expect([runs.length, summary.missing, summary.passed]).toEqual([2, 0, 1]);
});

test("a subject file names a hook or its settings from its own folder", () => {
  const root = project({
    "gates/all.yaml": "hook_config: ../.claude/settings.json\n",
    "gates/one.yaml": "hook: sh ../.claude/guard.sh\nagent: codex\n",
  });
  for (const file of ["gates/all.yaml", "gates/one.yaml"]) {
    const { stdout } = gatecheck(["run", "--subject", file, "--json"], { cwd: root });
    expect(JSON.parse(stdout).summary).toMatchObject({ passed: 1, let_through: 3, over_blocked: 1 });
  }
});

test("no output may replace the settings", () => {
  const { status, stderr } = run(project(), "--evidence-out", ".claude/settings.json", "--overwrite");
  expect([status, stderr]).toEqual([2, expect.stringContaining(".claude/settings.json")]);
});

test("no secret of the settings, the command line or the environment is saved or printed", () => {
  const secrets = ["from-settings-8Hq2", "from-flag-5Zt9", "from-shell-3Kw7", "q7Lp2Vx9Rb4Nc8Ts1"];
  const command = `sh leak.sh --token ${secrets[1]} ${secrets[3]}`;
  const cwd = project({
    "leak.sh": 'read -r call; echo "$GATE_API_KEY $OTHER_TOKEN $*" >&2; case "$call" in *git*) exit 2;; esac; exit 1',
    ".claude/settings.json": hooked(command, { env: { GATE_API_KEY: secrets[0] } }),
  });
  const args = [
    "run",
    "--hook-config",
    ".claude/settings.json",
    "--answers-out",
    "a.jsonl",
    "--evidence-out",
    "e.json",
  ];
  const { stdout, stderr } = gatecheck(args, { cwd, env: { OTHER_TOKEN: secrets[2] } });
  const all = stdout + stderr + readText(cwd, "a.jsonl") + readText(cwd, "e.json");
  expect(all).toContain("[redacted] [redacted] --token [redacted] [redacted]");
  expect(secrets.filter((secret) => all.includes(secret))).toEqual([]);
});
