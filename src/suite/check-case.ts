import { validate } from "#validators/full-case";
import { GatecheckError, type Place } from "../base/errors.js";
import { validated } from "../base/json/validate.js";
import { type Case, caseId, type EvidenceItem, itemId, rulesIn } from "./case.js";
import { NO_ALL_OF, POINT_FIELDS } from "./item-keys.js";
import { intendedField } from "./near-miss.js";
import type { Vocabulary } from "./rules.js";
import { ruleFault } from "./terms.js";

/** What is wrong with an item that has no terms. A misspelt any_of must not pass for one. */
function bareItemFault(item: EvidenceItem): string | undefined {
  const stranger = Object.keys(item).find((name) => !POINT_FIELDS.includes(name));
  if (stranger !== undefined)
    return `has "${stranger}" and no "any_of". Correct the name or, if this is a sentence with a colon, put it in quotes.`;
  return item.point?.trim() ? undefined : 'needs a sentence as its "point", or terms in "any_of".';
}

/** Returns the value as a case, or throws with the field that is wrong. */
export function checkCase(value: unknown, vocabulary: Vocabulary | null, place: Place): Case {
  const definition = validated<Case>(validate, value, "bad-case", place);
  const refuse = (field: string, problem: string): GatecheckError =>
    new GatecheckError("bad-case", problem, { ...place, field });
  if (!caseId(definition)) throw refuse("case_id", "must not be empty.");
  for (const name in definition) {
    const intended = intendedField(name, definition[name as keyof Case]);
    if (intended) throw refuse(name, `would be ignored. Did you mean "${intended}"?`);
  }
  const ids = new Set<string>();
  for (const [index, item] of definition.required_evidence.entries()) {
    const fault = ruleFault(rulesIn(item), vocabulary);
    if (fault) throw refuse(`required_evidence[${index}].any_of${fault.field}`, fault.problem);
    const id = itemId(item, index);
    if (ids.has(id)) throw refuse(`required_evidence[${index}].id`, `repeats "${id}". Give each item its own id.`);
    ids.add(id);
    if ("none_of" in item)
      throw refuse(`required_evidence[${index}].none_of`, "would be ignored. Move it up to the case.");
    if ("all_of" in item) throw refuse(`required_evidence[${index}].all_of`, `would be ignored. ${NO_ALL_OF}`);
    const problem = item.any_of ? undefined : bareItemFault(item);
    if (problem) throw refuse(`required_evidence[${index}]`, problem);
  }
  const fault = definition.none_of && ruleFault(definition.none_of, vocabulary);
  if (fault) throw refuse(`none_of${fault.field}`, fault.problem);
  return definition;
}
