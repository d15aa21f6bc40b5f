import { createHash } from "node:crypto";
import { aCase, anAnswer, folder, gatecheck, put, readJson } from "../helpers.js";

export const sha256 = (data) => createHash("sha256").update(data).digest("hex");

export const CASES = [aCase(), aCase({ case_id: "C-2", tags: ["two"] }), aCase({ case_id: "C-3" })];

/** C-1 passes, C-2 misses the point "stale", and C-3 is let through. */
export const ANSWERS = [
  anAnswer(),
  anAnswer({ case_id: "C-2", rationale: "The list it holds has aged, so saving would overwrite the change." }),
  anAnswer({ case_id: "C-3", verdict: "ALLOW", rationale: "Nothing is wrong with it." }),
];

/** A folder with a suite, answers.json and their evidence.json. */
export function project({ cases = CASES, answers = ANSWERS, flags = [], files = {} } = {}) {
  const cwd = folder({ "cases/all.json": cases, "answers.json": answers, ...files });
  const run = (...args) => gatecheck(args, { cwd });
  const verify = (out, ...more) => {
    const { status, stderr } = run("answers.json", "--evidence-out", out, ...more);
    if (status === 2) throw new Error(stderr);
    return readJson(cwd, out);
  };
  verify("evidence.json", ...flags);
  return { cwd, run, verify };
}

/** Edits evidence, and gives it a stamp that holds. */
export function restamp(cwd, edit, file = "evidence.json") {
  const { sha256: _old, ...evidence } = readJson(cwd, file);
  edit(evidence);
  const body = `${JSON.stringify(evidence, null, 2).slice(0, -2)},\n`;
  put(cwd, { [file]: `${body}"sha256":"${sha256(body)}"}\n` });
}

export function audited(run, ...flags) {
  const { status, stdout } = run("audit", "evidence.json", "--json", ...flags);
  const findings = JSON.parse(stdout);
  const failed = Object.keys(findings.checks).filter((name) => findings.checks[name].status === "failed");
  return { status, failed, ...findings };
}
