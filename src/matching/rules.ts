import type { Span } from "./find.js";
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
  const present: string[][] = [];
  for (const list of lists) {
    const terms: string[] = [];
    for (const entry of list) addPresent(entry, passage, sets, terms);
    if (terms.length === 0) return terms;
    present.push(terms);
  }
  // By sentence: how many of the lists, taken in order, have a term there.
  const met: number[] = [];
  for (let index = 0; index < present.length; index++) {
    for (const term of present[index] ?? []) {
      for (const { start } of passage.spansOf(term)) {
        const sentence = passage.sentenceAt(start);
        if ((met[sentence] ?? 0) === index) met[sentence] = index + 1;
      }
    }
  }
  const found: string[] = [];
  if (!met.includes(lists.length)) return found;
  const inFullSentence = ({ start }: Span): boolean => met[passage.sentenceAt(start)] === lists.length;
  for (const terms of present)
    for (const term of terms) if (passage.spansOf(term).some(inFullSentence)) found.push(term);
  return found;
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
