import type { Field } from "../field.js";
import { readPattern } from "../pattern.js";
import type { Evaluator } from "./selector.js";

export function readRegex(config: Field): Evaluator {
  const flags = config.knowing(["pattern", "flags"]).at("flags");
  let ignoreCase = false;
  for (const flag of flags.given ? flags.items() : []) {
    if (/^(IGNORECASE|I)$/i.test(flag.text())) ignoreCase = true;
    else flag.warn("has no effect: only IGNORECASE does. Put (?m) or (?s) in the pattern instead.");
  }
  const source = config.at("pattern");
  const pattern = readPattern(source, ignoreCase);
  const message = `Pattern '${source.text()}' found`;
  return (selected) => (selected.value !== null && pattern.test(selected.text) ? message : undefined);
}
