import { join } from "node:path";
import { loadPolicy } from "../../src/index.js";
import { folder, ROOT } from "../helpers.js";

export const MIXER_GATE = join(ROOT, "suites/mixer/policies/gate.json");

export const leaf = (path, name, config) => ({ selector: { path }, evaluator: { name, config } });
export const ALWAYS = leaf("name", "regex", { pattern: "" });
export const NEVER = leaf("output.none", "regex", { pattern: "" });
export const BROKEN = leaf("input", "acme.absent", {});

export const control = (name, condition, decision = "deny", more = {}) => ({
  name,
  data: { execution: "server", condition, action: { decision }, ...more },
});

export const call = (input, name = "pay", more = {}) => ({ step: { type: "tool", name, input, ...more } });

/** Loads a policy given as JSON text, which can hold literals such as 3.0. */
export const loadText = (text) => loadPolicy(join(folder({ "policy.json": text }), "policy.json"));

/** What one leaf makes of a value, both given as JSON text: true, false or "error". */
export async function leafOn(name, config) {
  const policy = await loadText(
    JSON.stringify([control("c", leaf("input", name, "CONFIG"))]).replace('"CONFIG"', () => config),
  );
  return (input) => {
    const { decision } = policy.decide(`{"step": {"type": "llm", "name": "reply", "input": ${input}}}`);
    return decision === "error" ? decision : decision === "deny";
  };
}

export const refusal = (policy) =>
  loadPolicy(policy).then(
    () => "accepted",
    (error) => `${error.code} ${error.place.field}`.trim(),
  );
