import type { Passage } from "./passage.js";

export interface SetReference {
  set: string;
}
export type TermList = (string | SetReference)[];
export interface Together {
  together: TermList[];
}
export type Rule = string | SetReference | Together;

/** Named lists of terms, as vocabulary.json holds them. */
export type Vocabulary = Record<string, TermList>;

/** Gives the terms that a named list stands for. */
export type Sets = (name: string) => readonly string[];

export function isTogether(rule: Rule): rule is Together {
  return typeof rule !== "string" && "together" in rule;
}

export function setsOf(vocabulary: Vocabulary | null): Sets {
  const expanded = new Map<string, readonly string[]>();
  const sets: Sets = (name) => {
    let terms = expanded.get(name);
    if (!terms) {
      // Set first, so that a list that includes itself ends.
      expanded.set(name, []);
      const list = vocabulary && Object.hasOwn(vocabulary, name) ? vocabulary[name] : undefined;
      terms = [...new Set(termsIn(Array.isArray(list) ? list : [], sets))];
      expanded.set(name, terms);
    }
    return terms;
  };
  return sets;
}

/** Every term that some rules mention. */
export function termsIn(rules: readonly Rule[], sets: Sets): string[] {
  const terms: string[] = [];
  for (const rule of rules) {
    if (typeof rule === "string") terms.push(rule);
    else for (const term of "set" in rule ? sets(rule.set) : termsIn(rule.together.flat(), sets)) terms.push(term);
  }
  return terms;
}

/** A rule as the lists that each need a term in one sentence. A plain term or a set is a single list. */
export function listsOf(rule: Rule, sets: Sets): string[][] {
  return (isTogether(rule) ? rule.together : [[rule]]).map((list) => termsIn(list, sets));
}

function addPresent(entry: string | SetReference, passage: Passage, sets: Sets, present: string[]): void {
  if (typeof entry !== "string") for (const term of passage.among(sets(entry.set))) present.push(term);
  else if (passage.has(entry)) present.push(entry);
}

/** The terms found in the sentences that hold one from every list. */
function matchTogether(lists: readonly TermList[], passage: Passage, sets: Sets): string[] {
  const sentencesOf = (term: string): number[] => passage.spansOf(term).map((span) => passage.sentenceAt(span.start));
  const present: string[] = [];
  let shared: Set<number> | undefined;
  for (const list of lists) {
    const earlier = present.length;
    for (const entry of list) addPresent(entry, passage, sets, present);
    const sentences = present.slice(earlier).flatMap(sentencesOf);
    shared = new Set(shared ? sentences.filter((sentence) => shared?.has(sentence)) : sentences);
    if (shared.size === 0) return [];
  }
  return present.filter((term) => sentencesOf(term).some((sentence) => shared?.has(sentence)));
}

/** The terms by which a passage meets any of the rules, as the suite wrote them; none if it meets no rule. */
export function matchRules(rules: readonly Rule[], passage: Passage, sets: Sets): string[] {
  const matched: string[] = [];
  for (const rule of rules) {
    if (isTogether(rule)) for (const term of matchTogether(rule.together, passage, sets)) matched.push(term);
    else addPresent(rule, passage, sets, matched);
  }
  return matched.length > 1 ? [...new Set(matched)] : matched;
}
