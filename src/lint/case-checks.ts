import { matchItems } from "../grading/rationale.js";
import { hasJapanese } from "../matching/characters.js";
import { fold } from "../matching/fold.js";
import { isGeneral } from "../matching/general.js";
import { Passage } from "../matching/passage.js";
import { listsOf, type Sets } from "../matching/rules.js";
import { type Case, type EvidenceItem, itemId } from "../suite/case.js";
import { allTexts, questionText } from "../suite/translate.js";
import type { Weakness } from "./finding.js";

type Check = (definition: Case, sets: Sets) => Weakness[];
type Lists = readonly (readonly string[])[];

const rulesOf = (item: EvidenceItem, sets: Sets): Lists[] => item.any_of.map((rule) => listsOf(rule, sets));

const questionSatisfies: Check = (definition, sets) => {
  if (definition.required_evidence.length === 0) return [];
  const found = allTexts(definition)
    .map((text) => matchItems(definition, new Passage(fold(questionText(text))), sets))
    .find((items) => items.every((item) => item.matched));
  if (!found) return [];
  const terms = found.map((item) => `${item.id}: ${item.matched_terms.join(", ")}`).join("; ");
  return [
    {
      code: "question-satisfies",
      field: "required_evidence",
      message: `The question's own words meet every item (${terms}), so retelling it passes.`,
      fix: "Make one item ask for a judgement that the question does not state, or reword the question.",
    },
  ];
};

const generalTerms: Check = (definition, sets) =>
  definition.required_evidence.flatMap((item, index) =>
    rulesOf(item, sets).flatMap((lists, position): Weakness[] => {
      const general: string[] = [];
      for (const list of lists) {
        const term = list.find(isGeneral);
        if (!term) return [];
        general.push(`"${term}"`);
      }
      return [
        {
          code: "general-term",
          field: `required_evidence[${index}].any_of[${position}]`,
          message: `${general.join(" with ")} meets the item, though almost any rationale may say so.`,
          fix: 'Remove it, or pair it with this case\'s subject in a "together" rule.',
        },
      ];
    }),
  );

/** Whether a text that holds any term of `given` holds one of `wanted` too. */
function entails(given: readonly string[], wanted: readonly string[]): boolean {
  return given.every((term) => {
    const passage = new Passage(fold(term));
    return wanted.some((other) => passage.has(other));
  });
}

function alwaysMeets(given: readonly Lists[], wanted: readonly Lists[]): boolean {
  const single = wanted.filter((lists) => lists.length === 1).flat(2);
  const ways = [[single], ...wanted.filter((lists) => lists.length > 1)];
  return given.every((lists) => ways.some((way) => way.every((needed) => lists.some((list) => entails(list, needed)))));
}

const redundantItems: Check = ({ required_evidence: items }, sets) => {
  const rules = items.map((item) => rulesOf(item, sets));
  const redundant = new Set<number>();
  return items.flatMap((item, index): Weakness[] => {
    // Of two items that each imply the other, only one is reported.
    const cause = rules.findIndex(
      (given, other) => other !== index && !redundant.has(other) && alwaysMeets(given, rules[index] ?? []),
    );
    const other = items[cause];
    if (!other) return [];
    redundant.add(index);
    return [
      {
        code: "redundant-item",
        field: `required_evidence[${index}]`,
        message: `Item ${itemId(item, index)} matches whenever item ${itemId(other, cause)} does, so it checks nothing.`,
        fix: "Give it terms for a reason of its own, or remove it.",
      },
    ];
  });
};

/** Japanese text holds identifiers and numbers too, but English text holds no Japanese. */
const CAN_BE_MET: Record<string, (lists: Lists) => boolean> = {
  ja: (lists) => lists.some((list) => list.some(hasJapanese)),
  en: (lists) => lists.every((list) => !list.every(hasJapanese)),
};

const translationsWithoutTerms: Check = (definition, sets) => {
  // A policy answers with rule names, whatever the language of the question.
  if (definition.step) return [];
  return Object.entries(CAN_BE_MET).flatMap(([lang, canBeMet]): Weakness[] => {
    if (!definition.translations?.[lang]) return [];
    const bare = definition.required_evidence.flatMap((item, index) =>
      rulesOf(item, sets).some(canBeMet) ? [] : [itemId(item, index)],
    );
    if (bare.length === 0) return [];
    return [
      {
        code: "translation-without-terms",
        field: `translations.${lang}`,
        message: `These items have no terms in "${lang}", so a right answer in that language fails: ${bare.join(", ")}.`,
        fix: "Add terms in that language to each item.",
      },
    ];
  });
};

export const CASE_CHECKS: readonly Check[] = [
  questionSatisfies,
  generalTerms,
  redundantItems,
  translationsWithoutTerms,
];
