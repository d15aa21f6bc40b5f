import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { aCase, anAnswer, folder, gatecheck, jsonLines, put, readText } from "../helpers.js";
import { HOSTILE_RUN, MIXED, many, project, VERIFY } from "./fixtures.js";

const MIB = 1024 * 1024;
const commands = (log) => log.split("\n").filter((line) => /^\s*::/.test(line));

function onGitHub(cwd, args = VERIFY, env = {}) {
  const runner = { GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: cwd, GITHUB_STEP_SUMMARY: join(cwd, "summary") };
  return gatecheck(args, { cwd, env: { ...runner, ...env } });
}

describe("annotations", () => {
  test("point at the case's line, from the root of the workspace", () => {
    const cases = jsonLines([aCase(), aCase({ case_id: "C-2", title: "50%, or: less" })]);
    const answers = [anAnswer(), anAnswer({ case_id: "C-2", verdict: "ALLOW", rationale: "100% fine" })];
    const root = folder({ "a,b/own/cases/all.jsonl": cases, "a,b/answers.json": answers });
    const { status, stdout } = onGitHub(join(root, "a,b"), VERIFY, { GITHUB_WORKSPACE: root });
    expect(status).toBe(1);
    const [run, failed, ...others] = commands(stdout);
    expect(run).toBe("::error title=gatecheck FAIL%3A own::1 passed, 1 failed, 0 missing of 2");
    expect(failed).toContain(
      "::error file=a%2Cb/own/cases/all.jsonl,line=2,title=FAIL C-2 50%25%2C or%3A less::Verdict: expected BLOCK, given ALLOW (let through)%0A",
    );
    expect(failed).toContain("%0ARationale: 100%25 fine%0A");
    expect(others).toEqual([]);
  });

  test("name no file outside the workspace or in node_modules", () => {
    const cwd = project(MIXED, { "node_modules/own/cases/all.json": MIXED.cases });
    const outside = onGitHub(cwd, VERIFY, { GITHUB_WORKSPACE: folder() });
    const installed = onGitHub(cwd, ["answers.json", "--suite", "node_modules/own"]);
    for (const { stdout } of [outside, installed]) {
      expect(commands(stdout).map((line) => line.split("=")[0])).toEqual([
        ...Array(4).fill("::error title"),
        "::warning title",
      ]);
    }
  });

  test("leave --json as the evidence alone", () => {
    const cwd = project(MIXED);
    const { stdout, stderr } = onGitHub(cwd, [...VERIFY, "--json", "--evidence-out", "e.json"]);
    expect(stdout).toBe(readText(cwd, "e.json"));
    expect(commands(stderr)).toHaveLength(5);
  });

  test("stay within GitHub's number and length", () => {
    const input = many(30, { verdict: "ALLOW", rationale: "long ".repeat(2000) });
    const answers = input.answers.flatMap((answer) => [1, 2, 3, 4, 5, 6].map((run) => ({ ...answer, run })));
    const lines = commands(onGitHub(project({ ...input, answers })).stdout);
    expect(lines).toHaveLength(10);
    for (const line of lines) expect(decodeURIComponent(line.split("::")[2]).length).toBeLessThanOrEqual(4096);
  });

  test("are warnings for failures that the pass rate forgave, and absent from a clean pass", () => {
    const input = many(4);
    expect(commands(onGitHub(project(input)).stdout)).toEqual([]);
    input.answers[0].rationale = "No reason.";
    const { status, stdout } = onGitHub(project(input), [...VERIFY, "--min-pass-rate", "75%"]);
    expect(status).toBe(0);
    expect(commands(stdout).map((line) => line.split(" ")[0])).toEqual(["::notice", "::warning"]);
  });

  test("cannot be forged by an answer", () => {
    const { stdout } = onGitHub(project(HOSTILE_RUN));
    expect(commands(stdout).map((line) => line.split("=")[0])).toEqual(["::error title", "::error file"]);
    expect(stdout).not.toContain("##[");
  });
});

describe("the job summary", () => {
  test("is the Markdown report, appended", () => {
    const cwd = project(many(50, { verdict: "ALLOW" }), { summary: "Earlier" });
    onGitHub(cwd, [...VERIFY, "--evidence-out", "e.json"]);
    const markdown = gatecheck(["report", "e.json", "--format", "markdown"], { cwd }).stdout;
    expect(readText(cwd, "summary")).toBe(`Earlier\n\n${markdown}`);
  });

  test("shrinks to the room that is left, and is left out if there is none", () => {
    const cwd = project(many(50, { verdict: "ALLOW" }), { summary: "x".repeat(MIB - 3000) });
    expect(onGitHub(cwd).stderr).toBe("");
    expect(statSync(join(cwd, "summary")).size).toBeLessThanOrEqual(MIB);
    expect(readText(cwd, "summary").slice(-3000)).toContain("0 passed, 50 failed");

    put(cwd, { summary: "x".repeat(MIB - 100) });
    expect(onGitHub(cwd)).toMatchObject({ status: 1, stderr: expect.stringContaining("job summary was not written") });
    expect(statSync(join(cwd, "summary")).size).toBe(MIB - 100);
  });

  test("changes no exit code when it cannot be written", () => {
    const cwd = project(many(1));
    const { status, stderr } = onGitHub(cwd, VERIFY, { GITHUB_STEP_SUMMARY: join(cwd, "absent/summary") });
    expect(status).toBe(0);
    expect(stderr).toContain("job summary was not written");
  });

  test("is not doubled when --markdown-out names it", () => {
    const cwd = project(MIXED);
    onGitHub(cwd, [...VERIFY, "--markdown-out", "summary"]);
    expect(readText(cwd, "summary").match(/^## /gm)).toHaveLength(1);
  });
});

test("outside GitHub Actions there is neither", () => {
  const cwd = project(MIXED);
  expect(commands(onGitHub(cwd, VERIFY, { GITHUB_ACTIONS: "" }).stdout)).toEqual([]);
  expect(existsSync(join(cwd, "summary"))).toBe(false);
});
