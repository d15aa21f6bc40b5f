import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadPolicy } from "../../src/index.js";
import { ROOT, readJson } from "../helpers.js";
import { ALWAYS, BROKEN, call, control, leaf, MIXER_GATE, NEVER, refusal } from "./helpers.js";

const decide = async (controls, options = {}, request = call({})) =>
  (await loadPolicy(controls, options)).decide(request);
const nested = (depth) => (depth === 1 ? ALWAYS : { and: [nested(depth - 1)] });
const sdk = { execution: "sdk" };

describe("combining controls", () => {
  it("stops on an error in an observe control, which the engine itself calls safe", async () => {
    expect(await decide([control("a", BROKEN, "observe"), control("b", NEVER)])).toMatchObject({
      verdict: "BLOCK",
      decision: "error",
      is_safe: true,
      confidence: 0.5,
    });
  });

  it("puts an error before a deny", async () => {
    const ruling = await decide([control("a", ALWAYS), control("b", BROKEN, "steer")]);
    expect(ruling).toMatchObject({ decision: "error", decided_by: "b", matches: ["a"], confidence: 1 });
  });

  it("allows what is only observed, and names the control", async () => {
    const ruling = await decide([control("watch", ALWAYS, "observe")]);
    expect(ruling).toMatchObject({ verdict: "ALLOW", decided_by: null, rationale: "watch: Pattern '' found" });
  });

  it("does not reach a broken child after a short circuit", async () => {
    const ruling = await decide([control("a", { and: [NEVER, BROKEN] }), control("b", { or: [ALWAYS, BROKEN] })]);
    expect(ruling).toMatchObject({ decision: "deny", errors: [], rationale: "b: Condition tree matched" });
  });

  it("asks the server only if the sdk controls find the step safe", async () => {
    const controls = [control("remote", ALWAYS), control("local", ALWAYS, "steer", sdk)];
    expect(await decide(controls)).toMatchObject({ decision: "steer", matches: ["local"] });
    expect(await decide(controls, { execution: "server" })).toMatchObject({ decision: "deny", matches: ["remote"] });
    const observed = await decide([controls[0], control("local", ALWAYS, "observe", sdk)]);
    expect(observed).toMatchObject({ decision: "deny", matches: ["local", "remote"] });
  });

  it.each([
    ["*.input", "allow"],
    ["input.items.0", "allow"],
    ["input.items.count", "allow"],
    ["input.a.b", "allow"],
    ["input.constructor", "allow"],
    ["input.items", "deny"],
    [null, "deny"],
  ])("selects %s", async (path, decision) => {
    const controls = [control("c", leaf(path, "regex", { pattern: "" }))];
    expect((await decide(controls, {}, call({ items: [1], "a.b": 1 }))).decision).toBe(decision);
  });

  it.each([
    [{ step_names: ["PAY"] }, "allow"],
    [{ step_names: ["other"], step_name_regex: "" }, "allow"],
    [{ step_name_regex: "^x" }, "allow"],
    [{ step_names: ["pay"], step_name_regex: "^x" }, "deny"],
    [{ step_names: null, step_types: null, stages: null }, "deny"],
  ])("scopes by %j", async (scope, decision) => {
    expect((await decide([control("c", ALWAYS, "deny", { scope })])).decision).toBe(decision);
  });
});

describe("reading controls", () => {
  const { data } = control("c", { ...ALWAYS, and: null, or: null, not: null });

  it.each([
    { name: "c", data },
    { id: 1, name: "c", data },
    { controls: [{ id: 1, name: "c", control: data }] },
    [{ name: "draft", data: { template: {}, enabled: false } }, control("c", nested(12))],
  ])("takes each wrapper, and a tree 12 deep", async (policy) => {
    expect(await loadPolicy(policy)).toMatchObject({ format: "agent-control", rules: ["c"], warnings: [] });
  });

  it("reports misspelt keys, and drops them as the engine does", async () => {
    const policy = await loadPolicy([
      control("c", leaf("name", "list", { values: ["PAY"], case_sensitve: true }), "deny", { enabeld: false }),
    ]);
    expect(policy.warnings).toEqual([
      expect.stringMatching(/c\.enabeld: .*"enabled"/),
      expect.stringMatching(/c\.condition\.evaluator\.config\.case_sensitve: .*"case_sensitive"/),
    ]);
    expect(policy.decide(call({})).decision).toBe("deny");
  });

  it.each([
    [{ scope: null }, "scope"],
    [{ scope: { stages: [] } }, "scope.stages"],
    [{ scope: { step_name_regex: "(" } }, "scope.step_name_regex"],
    [{ template: {} }, "template_values"],
    [{ tags: null }, "tags"],
    [ALWAYS, "condition"],
    [{ action: { decision: "DENY" } }, "action.decision"],
    [{ condition: { ...ALWAYS, not: ALWAYS } }, "condition"],
    [{ condition: { or: [] } }, "condition.or"],
    [{ condition: { evaluator: ALWAYS.evaluator } }, "condition.selector"],
    [{ condition: nested(13) }, `condition${".and[0]".repeat(12)}`],
    [{ condition: leaf("", "regex", { pattern: "" }) }, "condition.selector.path"],
    [{ enabled: false, execution: "client" }, "execution"],
  ])("refuses %j", async (more, field) => {
    expect(await refusal([control("c", ALWAYS, "deny", more)])).toBe(`bad-policy c.${field}`);
  });

  it.each([
    ["regex", { pattern: "(a)\\1" }, ".pattern"],
    ["list", { values: [" "] }, ".values[0]"],
    ["list", { values: ["a"], logic: "none" }, ".logic"],
    ["json", { json_schema: {}, required_fields: [] }, ""],
    ["json", { json_schema: { type: "text" } }, ".json_schema.type"],
    ["json", { field_types: { a: "float" } }, ".field_types.a"],
    ["json", { field_constraints: { a: {} } }, ".field_constraints.a"],
    ["json", { field_constraints: { a: { max: 1, type: "string" } } }, ".field_constraints.a.type"],
    ["json", { field_patterns: { a: { pattern: "x", flags: ["I"] } } }, ".field_patterns.a.flags[0]"],
  ])("refuses the %s config %j", async (name, config, field) => {
    expect(await refusal([control("c", leaf("input", name, config))])).toBe(
      `bad-policy c.condition.evaluator.config${field}`,
    );
  });

  it("refuses a bad or repeated name, and a file with no policy in it", async () => {
    expect(await refusal([control("-c", ALWAYS)])).toBe("bad-policy [0].name");
    expect(await refusal([control("c", ALWAYS), control("c", NEVER)])).toBe("bad-policy [1].name");
    for (const policy of [[], {}, { rules: [], controls: [] }]) expect(await refusal(policy)).toBe("bad-policy");
  });

  it("gives a ruling or a coded error, whatever part of a policy is replaced", async () => {
    const policies = [readJson(ROOT, "suites/travel/policies/structured.json"), readJson(MIXER_GATE)];
    const property = fc.asyncProperty(
      fc.constantFrom(...policies),
      fc.nat(90),
      fc.jsonValue(),
      async (policy, at, junk) => {
        let seen = 0;
        const damaged = JSON.parse(JSON.stringify(policy, (key, value) => (key && seen++ === at ? junk : value)));
        const outcome = await decide(damaged, {}, call({}, "search_flights")).then(
          ({ verdict }) => verdict,
          ({ code }) => code,
        );
        expect(["ALLOW", "BLOCK", "bad-policy"]).toContain(outcome);
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 1000 });
  });
});
