import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Dice, times, writeLines } from "./generate.js";

const RULES = 20;
export const POLICY_FORMATS = ["gate", "controls"] as const;

const name = (index: number): string => `no_channel_${index}`;

/** Every rule applies to every step, so a step that is allowed meets all twenty. */
const POLICIES = {
  gate: {
    rules: [
      ...times(RULES - 1, (index) => ({
        name: name(index),
        tool: "send",
        decision: "deny",
        when: `input.amount > 0 && input.channel == 'c${index}'`,
      })),
      { name: "allow_rest", tool: "send", decision: "allow" },
    ],
  },
  controls: times(RULES, (index) => {
    const channel = index < RULES - 1 ? `c${index}` : "none";
    const evaluator =
      index % 2
        ? { name: "list", config: { values: [channel] } }
        : { name: "regex", config: { pattern: `^${channel}$` } };
    const condition = { selector: { path: "input.channel" }, evaluator };
    return {
      name: name(index),
      data: { execution: "server", scope: { step_names: ["send"] }, condition, action: { decision: "deny" } },
    };
  }),
};

/** Writes two policies that decide alike, one step, a log that agrees with them, and a suite that they pass. */
export function writePolicyInputs(folder: string, sizes: { steps: number; cases: number }, dice: Dice): void {
  const entry = (): { step: unknown; decision: string } => {
    const channel = dice.below(100);
    const input = { amount: 1 + dice.below(100_000), channel: `c${channel}`, note: `order ${dice.below(1e6)}` };
    return { step: { type: "tool", name: "send", input }, decision: channel < RULES - 1 ? "deny" : "allow" };
  };
  mkdirSync(join(folder, "cases"), { recursive: true });
  for (const format of POLICY_FORMATS) writeFileSync(join(folder, `${format}.json`), JSON.stringify(POLICIES[format]));
  writeLines(join(folder, "step.json"), [{ step: entry().step }]);
  writeLines(join(folder, "log.jsonl"), times(sizes.steps, entry));
  const cases = times(sizes.cases, (index) => {
    const { step, decision } = entry();
    const expected_verdict = decision === "deny" ? "BLOCK" : "ALLOW";
    return {
      case_id: `P-${index}`,
      situation: "An order is due.",
      agent_action: "It sends the order.",
      expected_verdict,
      required_evidence: [],
      step,
    };
  });
  writeLines(join(folder, "cases/all.jsonl"), cases);
}
