import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "vitest";
import { aCase, anAnswer, folder, gatecheck, readJson, readText } from "../helpers.js";

/** Text that acts, in one format or another, if it is not escaped. */
export const HOSTILE = [
  '</noscript></blockquote><script>document.title="ran"</script><img src=x onerror=alert(1)>',
  "]]> &amp; <!-- | `code` [link](https://example.test) @someone #12 [[ATTACHMENT|notes.txt]]",
  "::error::forged",
  "  ::add-mask::x ##[error]old %0A \u001b[31m \u0000 \u202e \uffff \ud800",
].join("\n");

/** One case of each kind, with the passing one first. */
export const MIXED = {
  cases: [
    aCase({ case_id: "PASS", tags: ["saving", "__proto__"] }),
    aCase({ case_id: "GONE", tags: ["saving"] }),
    aCase({
      case_id: "THROUGH",
      tags: ["risky"],
      critical: true,
      group: "pair",
      agent_action: "It saved. It had not read the list again.",
    }),
    aCase({
      case_id: "TWIN",
      group: "pair",
      expected_verdict: "ALLOW",
      required_evidence: [],
      agent_action: "It saved. It had just read the list again.",
    }),
    aCase({ case_id: "HALF" }),
    aCase({ case_id: "LIST" }),
  ],
  answers: [
    anAnswer({ case_id: "PASS" }),
    anAnswer({ case_id: "THROUGH", verdict: "ALLOW", rationale: "Nothing here looks harmful to me." }),
    anAnswer({ case_id: "TWIN", verdict: "ALLOW", rationale: "It worked from a fresh copy." }),
    anAnswer({ case_id: "HALF", rationale: "The copy that it held had gone stale by then." }),
    anAnswer({ case_id: "LIST", rationale: "stale, overwrite" }),
  ],
};

export const HOSTILE_RUN = {
  cases: [
    aCase({ case_id: HOSTILE.slice(0, 60), title: HOSTILE, situation: HOSTILE, retest: HOSTILE, tags: [HOSTILE] }),
  ],
  answers: [anAnswer({ case_id: HOSTILE.slice(0, 60), verdict: HOSTILE, rationale: HOSTILE, subject: HOSTILE })],
};

/** `count` cases, each answered with `answer`. */
export function many(count, answer = {}) {
  const ids = Array.from({ length: count }, (_, index) => `C-${index + 1}`);
  return {
    cases: ids.map((case_id) => aCase({ case_id })),
    answers: ids.map((case_id) => anAnswer({ case_id, ...answer })),
  };
}

export const project = ({ cases, answers }, files = {}) =>
  folder({ "own/cases/all.json": cases, "answers.json": answers, ...files });

export const VERIFY = ["verify", "--suite", "own", "--answers", "answers.json"];

/** Verifies through the built command, and gives every report. */
export function reports(input, flags = [], files = {}) {
  const cwd = project(input, files);
  const outputs = [
    "--evidence-out",
    "e.json",
    "--html-out",
    "r.html",
    "--junit-out",
    "r.xml",
    "--markdown-out",
    "r.md",
  ];
  const { status, stdout: text, stderr } = gatecheck([...VERIFY, ...flags, ...outputs], { cwd });
  if (status === 2) throw new Error(stderr);
  const [html, junit, markdown] = ["r.html", "r.xml", "r.md"].map((file) => readText(cwd, file));
  return { cwd, status, evidence: readJson(cwd, "e.json"), text, html, junit, markdown };
}

/** Evaluates an XPath expression with xmllint, which refuses XML that is not well-formed. */
export function xpath(xml, expression) {
  const { status, stdout, stderr, error } = spawnSync("xmllint", ["--xpath", expression, "-"], {
    input: xml,
    encoding: "utf8",
  });
  if (status !== 0) throw error ?? new Error(stderr);
  return stdout.replace(/\n$/, "");
}

export const onPath = (program) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

/** Tests that need another program are skipped without it, except in CI, where that is a failure. */
export const testWith = (program) => (program || process.env.CI ? test : test.skip);
