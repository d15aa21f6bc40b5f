// What a case holds to no effect. It loads all the same: JSON in full may hold any field, and the rest may be meant.
import type { JsonObject } from "../../base/json/parse.js";
import type { Case } from "../../suite/case.js";
import { strayKeys } from "../../suite/item-keys.js";
import { partsOf } from "../../suite/joined-terms.js";
import { doubtfulFields, swallowedField } from "../../suite/misplaced.js";
import { DECIDING, intendedName } from "../../suite/near-miss.js";
import type { Weakness } from "./finding.js";

const ignored = (field: string, advice: string): Weakness => ({ code: "ignored-field", args: { advice }, field });
const unread = (field: string): Weakness => ({ code: "unread-field", field });

function nearMisses(value: JsonObject): Weakness[] {
  return Object.keys(value).flatMap((name) => {
    const intended = intendedName(name, value[name]);
    if (!intended) return [];
    if (DECIDING.includes(intended)) return [ignored(name, `Did you mean "${intended}"?`)];
    return intended in value ? [] : [unread(name)];
  });
}

export function unreadFields(definition: Case): Weakness[] {
  const value = definition as unknown as JsonObject;
  const swallowed = swallowedField(value);
  const inStep = DECIDING.filter((name) => definition.step && name in definition.step).map((name) => `step.${name}`);
  const doubtful = new Set([...inStep, ...doubtfulFields(value)]);
  if (swallowed) doubtful.delete(swallowed[0]);
  return [
    ...nearMisses(value),
    ...(swallowed ? [ignored(...swallowed)] : []),
    ...strayKeys(value).map(({ field, advice }) => (advice ? ignored(field, advice) : unread(field))),
    ...Array.from(doubtful, unread),
  ];
}

export function joinedTerms({ none_of = [] }: Case): Weakness[] {
  return none_of.flatMap((term, index): Weakness[] =>
    typeof term === "string" && partsOf(term).length > 1
      ? [{ code: "joined-terms", args: { term }, field: `none_of[${index}]` }]
      : [],
  );
}
