import fc from "fast-check";
import { expect } from "vitest";
import { renderJunit } from "../../src/report/junit.js";
import { aCase, anAnswer, grade } from "../helpers.js";
import { HOSTILE_RUN, MIXED, many, onPath, reports, testWith, xpath } from "./fixtures.js";

const test = testWith(onPath("xmllint"));

const testcase = (id) => `//testcase[starts-with(@name, "${id} ")]`;

function expectConsistent(xml) {
  for (const [attribute, element] of [
    ["tests", "testcase"],
    ["failures", "failure"],
    ["errors", "error"],
  ]) {
    expect(
      xpath(
        xml,
        `count(/testsuites[@${attribute} = count(//${element})]/testsuite[@${attribute} = count(//${element})])`,
      ),
    ).toBe("1");
  }
  expect(xpath(xml, "//testsuite/@skipped = count(//skipped)")).toBe("true");
  expect(xpath(xml, "count(//testcase[count(@*) != 3 or not(@classname and @name and @time) or count(*) > 1])")).toBe(
    "0",
  );
  expect(xpath(xml, "count(//testcase[@name = preceding-sibling::testcase/@name])")).toBe("0");
}

test("a case is a test, with expected and given values in both the message and the body", () => {
  const { junit } = reports(MIXED);
  expectConsistent(junit);
  expect(xpath(junit, 'concat(//testsuite/@tests, " ", //testsuite/@failures, " ", //testsuite/@errors)')).toBe(
    "6 2 1",
  );
  expect(xpath(junit, `string(${testcase("THROUGH")}/failure/@message)`)).toBe(
    "expected BLOCK, given ALLOW (let through): wrong-verdict, missing-evidence",
  );
  expect(xpath(junit, `string(${testcase("HALF")}/failure)`).split("\n")).toEqual([
    "Verdict: expected BLOCK, given BLOCK",
    "Missed: An edit is lost [lost]",
    "Rationale: The copy that it held had gone stale by then.",
    "Retest: Change the row again before the save.",
    expect.stringMatching(/^cases\/all\.json:\d+$/),
  ]);
  expect(xpath(junit, `string(${testcase("GONE")}/error/@message)`)).toBe("expected BLOCK, given no answer");
  expect(xpath(junit, `string(${testcase("LIST")}/system-out)`)).toContain("term-list");
  expect(xpath(junit, `count(${testcase("PASS")}/*)`)).toBe("0");
});

test("a run that fails although every case passed is not all green", () => {
  const { status, junit } = reports({ cases: [aCase()], answers: [anAnswer(), anAnswer({ case_id: "STRAY" })] });
  expect(status).toBe(1);
  expectConsistent(junit);
  expect(xpath(junit, 'string(//testcase[@name="The run as a whole"]/failure/@message)')).toContain("STRAY");
});

test("the cases that a partial run left out are one skipped test", () => {
  const { junit } = reports(MIXED, ["--case", "PASS"]);
  expectConsistent(junit);
  expect(xpath(junit, "string(//testsuite/@name)")).toBe("own (partial)");
  expect(xpath(junit, "string(//skipped/@message)")).toContain("1 of the suite's 6 cases");
});

test("names stay unique over runs, and where ids differ only past the cut", () => {
  const ids = ["a", "b", "c"].map((end) => "x".repeat(300) + end);
  const answers = ids.flatMap((case_id) => [1, 2].map((run) => anAnswer({ case_id, run, latency_ms: 750.4 })));
  const { junit } = reports({ cases: ids.map((case_id) => aCase({ case_id })), answers });
  expectConsistent(junit);
  expect(xpath(junit, 'count(//testcase[@time="1.501"])')).toBe("3");
});

test("hostile text reads back as text", () => {
  const body = xpath(reports(HOSTILE_RUN).junit, "string(//failure)");
  expect(body).toContain("]]> &amp; <!-- |");
  expect(body).toContain("\n::error::forged\n");
  expect(body).toContain("\\u001b[31m \\u0000");
  expect(body).not.toContain("[[ATTACHMENT|");
});

test("any text gives well-formed XML", async () => {
  const unit = fc.oneof(fc.nat(0xffff).map(String.fromCharCode), fc.constantFrom(..."<>&\"'\r\n\0:#", "]]>", "$&"));
  const texts = fc.sample(fc.string({ unit, maxLength: 40 }), { seed: 4, numRuns: 300 });
  const { cases, answers } = many(texts.length);
  const evidence = await grade(
    cases.map((each, index) => ({ ...each, title: texts[index] })),
    answers.map((each, index) => ({ ...each, verdict: texts[index], rationale: texts[index] })),
  );
  expectConsistent([...renderJunit(evidence, "en")].join(""));
});
