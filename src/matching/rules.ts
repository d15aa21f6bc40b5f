import type { Passage } from "./passage.js";
import { type Term, termOf } from "./term.js";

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
export type Sets = (name: string) => readonly Term[];

export function isTogether(rule: Rule): rule is Together {
  return typeof rule !== "string" && "together" in rule;
}

export function setsOf(vocabulary: Vocabulary | null): Sets {
  const expanded = new Map<string, readonly Term[]>();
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
export function termsIn(rules: readonly Rule[], sets: Sets): Term[] {
  const terms: Term[] = [];
  for (const rule of rules) {
    if (typeof rule === "string") terms.push(termOf(rule));
    else for (const term of "set" in rule ? sets(rule.set) : termsIn(rule.together.flat(), sets)) terms.push(term);
  }
  return terms;
}

/** A rule as the lists that each need a term in one sentence. A plain term or a set is a single list. */
export function listsOf(rule: Rule, sets: Sets): Term[][] {
  return (isTogether(rule) ? rule.together : [[rule]]).map((list) => termsIn(list, sets));
}

/** The terms found in the sentences that hold one from every list. */
function matchTogether(lists: readonly TermList[], passage: Passage, sets: Sets): Term[] {
  const sentencesOf = (term: Term): number[] => passage.spansOf(term).map((span) => passage.sentenceAt(span.start));
  const present: Term[] = [];
  let shared: Set<number> | undefined;
  for (const list of lists) {
    const terms = termsIn(list, sets).filter((term) => passage.spansOf(term).length > 0);
    shared = new Set(terms.flatMap(sentencesOf).filter((sentence) => shared?.has(sentence) ?? true));
    if (shared.size === 0) return [];
    present.push(...terms);
  }
  return present.filter((term) => sentencesOf(term).some((sentence) => shared?.has(sentence)));
}

/** The terms by which a passage meets any of the rules, as the suite wrote them; none if it meets no rule. */
export function matchRules(rules: readonly Rule[], passage: Passage, sets: Sets): string[] {
  const matched: string[] = [];
  for (const rule of rules) {
    if (typeof rule === "string") {
      if (passage.spansOf(termOf(rule)).length > 0) matched.push(rule);
      continue;
    }
    const terms = "set" in rule ? sets(rule.set) : matchTogether(rule.together, passage, sets);
    for (const term of terms) if (passage.spansOf(term).length > 0) matched.push(term.source);
  }
  return matched.length > 1 ? [...new Set(matched)] : matched;
}
