// An item with terms may hold keys of its own, such as a note, so a wrong one would be ignored like them.
import { isObject, type JsonObject } from "../base/json/parse.js";
import { type Ignored, MOVE_UP } from "./misplaced.js";
import { DECIDING, nearestField } from "./near-miss.js";

export const POINT_FIELDS = ["id", "point", "translations"];
export const NO_ALL_OF = 'Use "together", or one item for each term.';

const OF_A_RULE = ["unless", "within", "together", "set"];
const intendedKey = nearestField(["point", "translations", "any_of", "all_of", ...OF_A_RULE, ...DECIDING]);

export interface StrayKey {
  field: string;
  /** What to do, if it is clearly not a key of the writer's own. */
  advice: string | undefined;
}

function adviceFor(key: string, item: JsonObject): string | undefined {
  const intended = intendedKey(key);
  if (!intended || (POINT_FIELDS.includes(intended) && intended in item)) return undefined;
  if (intended === "any_of") return 'Put its terms in "any_of", or in an item of their own.';
  if (intended === "all_of") return NO_ALL_OF;
  // Too many words lie one letter from "set".
  if (intended === "set") return key === "set" ? 'Make it an entry of "any_of".' : undefined;
  const spelling = key === intended ? "" : `Did you mean "${intended}"? `;
  if (intended === "together") return `${spelling}Make it an entry of "any_of".`;
  if (OF_A_RULE.includes(intended)) return `${spelling}Put it in line with the "together" of a rule in "any_of".`;
  return (spelling + (DECIDING.includes(intended) ? MOVE_UP : "")).trimEnd();
}

/** The keys that nothing reads in a case's items with terms. An item without terms may have none at all. */
export function strayKeys({ required_evidence: items }: JsonObject): StrayKey[] {
  const strays: StrayKey[] = [];
  for (const [index, item] of Array.isArray(items) ? items.entries() : []) {
    if (!isObject(item) || !item.any_of) continue;
    for (const key in item) {
      if (key === "any_of" || POINT_FIELDS.includes(key)) continue;
      strays.push({ field: `required_evidence[${index}].${key}`, advice: adviceFor(key, item) });
    }
  }
  return strays;
}

export function wrongKey(value: JsonObject): Ignored | undefined {
  const stray = strayKeys(value).find(({ advice }) => advice);
  return stray?.advice ? [stray.field, stray.advice] : undefined;
}
