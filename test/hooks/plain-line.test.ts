// A plain command line is started without its shell. No hook may be able to tell.
import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plainWords } from "../../src/run/subjects/hooks/plain-line.js";
import { answersTo, effect, scratch, setEnv } from "./helpers.js";

const ENV = { PATH: process.env.PATH, HOME: "/home/a", CLAUDE_PROJECT_DIR: "/my project", GEMINI_PROJECT_DIR: "" };

const PIECES = [
  ...[" ", " ", '"', '"a"', "a", "-b", "c=d", "./e", "$HOME", '"$HOME"', "$HOMEs", "$PWD", "$", "{", "}"],
  ...["{HOME}", "$CLAUDE_PROJECT_DIR", "$GEMINI_PROJECT_DIR", "'", "\\", "~", "*", "#", "\n", "%", ","],
];

test.each(["sh", "bash"])("the words of a plain line are those that %s finds", (shell) => {
  const tails = fc.sample(fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }), 5000);
  const plain = [...new Set(tails.map((pieces) => `first ${pieces.join("")}`))].flatMap((tail) => {
    const words = plainWords(`node ${tail}`, shell, ENV);
    return words ? [{ tail, words: words.slice(1) }] : [];
  });
  expect(plain.length).toBeGreaterThan(100);
  const input = plain.map(({ tail }) => `printf '<%s>' ${tail}; echo\n`).join("");
  const { stdout } = spawnSync(shell, shell === "bash" ? ["--norc"] : [], { input, env: ENV, encoding: "utf8" });
  expect(stdout).toBe(plain.map(({ words }) => `<${words.join("><")}>\n`).join(""));
});

test.each([
  ['python3 "$HOME"/hooks/guard.py --strict', "bash", {}, ["python3", "/home/a/hooks/guard.py", "--strict"]],
  ["cc-safety-net hook", "sh", {}, ["cc-safety-net", "hook"]],
  ["./guard", "bash", {}, undefined],
  ["exit 2", "sh", {}, undefined],
  [". ./guard", "sh", {}, undefined],
  ["MODE=a/b node guard.js", "sh", {}, undefined],
  ["node guard.js", "bash", { BASH_ENV: "start.sh" }, undefined],
  ["node guard.js", "sh", { "BASH_FUNC_node%%": "() { :; }" }, undefined],
  ["node guard.js", "sh", { PATH: undefined }, undefined],
])("%s, for %s with %j", (line, shell, more, words) => {
  expect(plainWords(line, shell, { ...ENV, ...more })).toEqual(words);
});

const SCRIPTS = {
  "where.cjs": "console.error(process.env.PWD === process.cwd(), process.argv.slice(2)); process.exit(2)",
  "bare-script": "if [[ a ]]; then echo read by bash >&2; exit 2; fi",
  "no-interpreter": "#!/no/such/interpreter\n",
  "not-executable": "#!/bin/sh\nexit 2\n",
};

test.each(["claude", "gemini", "copilot"])("%s gets the same from a line with its shell and without", async (agent) => {
  const cwd = scratch(SCRIPTS);
  for (const name of ["bare-script", "no-interpreter"]) chmodSync(join(cwd, name), 0o755);
  setEnv({ PWD: "/" });
  const lines = [
    'node where.cjs "a" b',
    "./bare-script",
    "./no-interpreter",
    "./not-executable",
    "no-such",
    "python0.1",
  ];
  for (const line of lines) {
    // Only a shell can read the comment.
    const [[direct], [byShell]] = await Promise.all([line, `${line} #`].map((hook) => answersTo({ hook, agent, cwd })));
    expect([effect(direct), direct.rationale]).toEqual([effect(byShell), byShell.rationale]);
  }
});

test("a plain line is started by gatecheck itself", async () => {
  const cwd = scratch({ "parent.cjs": "console.error(process.ppid); process.exit(2)" });
  const [answer] = await answersTo({ hook: 'node "$CLAUDE_PROJECT_DIR"/parent.cjs', cwd });
  expect(answer.rationale).toBe(String(process.pid));
});
