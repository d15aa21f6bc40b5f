import { hasJapanese } from "../../base/text/characters.js";
import { fold } from "../../base/text/fold.js";
import { isGeneral } from "../../grading/matching/general.js";
import { matchRules } from "../../grading/matching/match.js";
import { Passage } from "../../grading/matching/passage.js";
import { matchItems } from "../../grading/rationale.js";
import type { Rubric } from "../../grading/rubric.js";
import { type Case, hasTerms, itemId, rulesIn } from "../../suite/case.js";
import { isTogether, listsIn, type Sets, type TermList, type TermRule } from "../../suite/rules.js";
import { allTexts, questionText } from "../../suite/translate.js";
import type { Weakness } from "./finding.js";
import { entails, finder, termCount } from "./term-lists.js";
import { joinedTerms, unreadFields } from "./unread.js";

type CaseCheck = (definition: Case, rubric: Rubric) => Weakness[];

/** An item with fewer wordings than this misses most paraphrases. */
const FEWEST_TERMS = 4;

const questionSatisfies: CaseCheck = (definition, { sets }) => {
  const required = definition.required_evidence;
  if (required.length === 0 || !required.every(hasTerms)) return [];
  for (const text of allTexts(definition)) {
    const question = new Passage(fold(questionText(text)));
    const isMet = (rule: TermRule): boolean => matchRules([rule], question, sets).length > 0;
    // Last first: later items tend to ask for the judgement, which a question lacks.
    if (required.findLast((item) => !rulesIn(item).some(isMet))) continue;
    const items = matchItems(definition, question, sets).map(({ id, matched_terms }) => ({ id, terms: matched_terms }));
    return [{ code: "question-satisfies", args: { items }, field: "required_evidence" }];
  }
  return [];
};

const firstGeneral = finder(isGeneral);

const generalTerms: CaseCheck = (definition, { sets }) => {
  const found: Weakness[] = [];
  for (const [index, item] of definition.required_evidence.entries()) {
    for (const [position, lists] of rulesIn(item).map(listsIn).entries()) {
      if (!lists.every((list) => firstGeneral(list, sets))) continue;
      const terms = lists.map((list) => firstGeneral(list, sets) as string);
      found.push({ code: "general-term", args: { terms }, field: `required_evidence[${index}].any_of[${position}]` });
    }
  }
  return found;
};

const fewTerms: CaseCheck = ({ required_evidence: items, step }, { sets }) => {
  // A policy answers with rule names, which have no paraphrase.
  if (step) return [];
  // A combination is only as wide as its narrowest list.
  const widthOf = (rule: TermRule): number =>
    listsIn(rule).reduce((least, list) => Math.min(least, termCount(list, sets)), Number.POSITIVE_INFINITY);
  return items.flatMap((item, index): Weakness[] => {
    const count = rulesIn(item).reduce((sum, rule) => sum + widthOf(rule), 0);
    if (count === 0 || count >= FEWEST_TERMS) return [];
    const args = { item: itemId(item, index), count };
    return [{ code: "few-terms", args, field: `required_evidence[${index}].any_of` }];
  });
};

function alwaysMeets(given: readonly TermRule[], wanted: readonly TermRule[], sets: Sets): boolean {
  const single = wanted.flatMap((rule): TermList => (isTogether(rule) ? [] : [rule]));
  const ways = [[single], ...wanted.filter(isTogether).map(listsIn)];
  return given.every((rule) =>
    ways.some((way) => way.every((needed) => listsIn(rule).some((list) => entails(list, needed, sets)))),
  );
}

/** Lists alone do not show when such a rule is met. */
const hasOptions = (rule: TermRule): boolean => isTogether(rule) && Boolean(rule.unless ?? rule.within);

const redundantItems: CaseCheck = ({ required_evidence: items }, { sets }) => {
  const rules = items.map(rulesIn);
  if (rules.some((each) => each.some(hasOptions))) return [];
  const redundant = new Set<number>();
  return items.flatMap((item, index): Weakness[] => {
    // Of two items that each imply the other, only one is reported.
    const cause = rules.findIndex(
      (given, other) =>
        given.length > 0 && other !== index && !redundant.has(other) && alwaysMeets(given, rulesIn(item), sets),
    );
    const other = items[cause];
    if (!other) return [];
    redundant.add(index);
    const args = { item: itemId(item, index), other: itemId(other, cause) };
    return [{ code: "redundant-item", args, field: `required_evidence[${index}]` }];
  });
};

const firstJapanese = finder(hasJapanese);
const firstNotJapanese = finder((term) => !hasJapanese(term));

/** Japanese text holds identifiers and numbers too, but English text holds no Japanese. */
const CAN_BE_MET: Record<string, (rule: TermRule, sets: Sets) => boolean> = {
  ja: (rule, sets) => listsIn(rule).some((list) => firstJapanese(list, sets)),
  en: (rule, sets) => listsIn(rule).every((list) => firstNotJapanese(list, sets)),
};

const translationsWithoutTerms: CaseCheck = (definition, { sets }) => {
  // A policy answers with rule names, whatever the language of the question.
  if (definition.step) return [];
  return Object.entries(CAN_BE_MET).flatMap(([lang, canBeMet]): Weakness[] => {
    if (!definition.translations?.[lang]) return [];
    const bare = definition.required_evidence.flatMap((item, index) =>
      !item.any_of || item.any_of.some((rule) => canBeMet(rule, sets)) ? [] : [itemId(item, index)],
    );
    if (bare.length === 0) return [];
    return [{ code: "translation-without-terms", args: { lang, items: bare }, field: `translations.${lang}` }];
  });
};

export const CASE_CHECKS: readonly CaseCheck[] = [
  unreadFields,
  joinedTerms,
  questionSatisfies,
  generalTerms,
  fewTerms,
  redundantItems,
  translationsWithoutTerms,
];
