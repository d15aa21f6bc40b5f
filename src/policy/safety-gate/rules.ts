import type { Field } from "../field.js";
import type { Engine } from "../rule.js";
import { jsonText } from "../value.js";
import { ACTIONS, combineRules, type GateRule } from "./combine.js";
import { readPredicate } from "./predicate.js";

const KEYS = ["name", "description", "tool", "decision", "when", "message", "downgrade"];

function readTarget(field: Field): Pick<GateRule, "reach" | "inScope"> {
  const target = field.someText();
  if (target === "*") return { reach: 2, inScope: () => true };
  if (!target.includes("*")) return { reach: 0, inScope: ({ step }) => step.name === target };
  if (!/^[^*]+\/\*$/.test(target)) throw field.refuse('must be the name of a tool, "SERVER/*" or "*".');
  const prefix = target.slice(0, -1);
  return { reach: 1, inScope: ({ step }) => step.name.startsWith(prefix) };
}

function readDowngrade(field: Field): GateRule["downgrade"] {
  const changes = field.dict();
  if (changes.size === 0) throw field.refuse("must change at least one field.");
  return { changes, note: `Downgraded to ${jsonText(changes)}.` };
}

function readRule(field: Field): GateRule {
  const [name, tool, when] = [field.only(KEYS).at("name"), field.at("tool"), field.at("when")];
  const [message, downgrade] = [field.at("message"), field.at("downgrade")];
  const action = field.at("decision").oneOf(ACTIONS);
  if (downgrade.given && action !== "deny") throw downgrade.refuse("belongs on a deny rule only.");
  return {
    name: name.given ? name.text() : tool.someText(),
    action,
    ...readTarget(tool),
    condition: when.value === undefined ? undefined : readPredicate(when),
    message: message.given ? message.text() : undefined,
    downgrade: downgrade.given ? readDowngrade(downgrade) : undefined,
  };
}

/** Unknown keys are refused: with "when" misspelt, an allow rule would allow everything. */
export function readRules(root: Field): Engine<GateRule> {
  const list = root.only(["$schema", "description", "rules"]).at("rules");
  const names = new Set<string>();
  const rules = list.someItems().map((entry) => {
    const named = entry.at("name");
    if (!named.given) return readRule(entry);
    const name = named.someText();
    if (names.has(name)) throw named.refuse(`repeats "${name}". Give each rule its own name.`);
    names.add(name);
    return readRule(entry.called(name));
  });
  return { format: "safety-gate", rules, actions: ACTIONS, combine: combineRules };
}
