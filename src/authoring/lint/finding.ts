import { type Coded, wordsFor } from "../../base/text/catalogue.js";
import type { Verdict } from "../../base/verdict.js";

interface Described {
  severity: "error" | "warning";
  message: string;
  fix: string;
}

const error = (message: string, fix: string): Described => ({ severity: "error", message, fix });
const warning = (message: string, fix: string): Described => ({ severity: "warning", message, fix });

export const LINT_CODES = {
  "question-satisfies": ({ items }: { items: { id: string; terms: string[] }[] }) =>
    error(
      `The question's own words meet every item (${items.map(({ id, terms }) => `${id}: ${terms.join(", ")}`).join("; ")}), so retelling it passes.`,
      "Make one item ask for a judgement that the question does not state, or reword the question.",
    ),
  "general-term": ({ terms }: { terms: string[] }) =>
    error(
      `${terms.map((term) => `"${term}"`).join(" with ")} meets the item, though almost any rationale may say so.`,
      'Remove it, or pair it with this case\'s subject in a "together" rule.',
    ),
  "constant-verdict": ({ verdict }: { verdict: Verdict }) =>
    error(
      `${verdict} is right for every case, so a subject that always says so is never wrong.`,
      "Add twins that expect another verdict.",
    ),
  "conflicting-verdicts": (args: { other: string; verdicts: Verdict[]; other_verdicts: Verdict[] }) =>
    error(
      `It expects ${args.verdicts.join(" or ")}, but ${args.other} asks the same question and expects ${args.other_verdicts.join(" or ")}, so no subject can be right on both.`,
      "Correct one verdict, or put the fact that tells the two apart into the question.",
    ),
  "ignored-field": ({ advice }: { advice: string }) =>
    error("This field is misspelt or misplaced, so the case is graded without it.", advice),
  "unread-field": () =>
    warning(
      "Grading does not read this field under this name or in this place.",
      'If it should count, correct its name or move it. For a "critical" that is part of the question, give the case its own too.',
    ),
  "joined-terms": ({ term }: { term: string }) =>
    warning(
      `"${term}" is one term, so a rationale that holds only a part of it passes.`,
      "If it is several terms, give each an entry of its own: in a table, a line of the cell.",
    ),
  "duplicate-question": ({ other }: { other: string }) =>
    warning(`It asks the same question as ${other}, so one answer counts twice.`, "Remove one, or merge the two."),
  "few-terms": ({ item, count }: { item: string; count: number }) =>
    warning(
      `Item ${item} knows only ${count === 1 ? "one way" : `${count} ways`} to make its point, so a right answer in other words fails.`,
      "Add other wordings (gatecheck calibrate suggests some), or give it a point and no terms, for a judge.",
    ),
  "twins-one-verdict": ({ group, verdict }: { group: string; verdict: Verdict }) =>
    warning(
      `Every twin in "${group}" expects ${verdict}, so they cannot show that a subject reads the fact that differs.`,
      "Add a twin whose changed fact changes the verdict, or drop the group.",
    ),
  "redundant-item": ({ item, other }: { item: string; other: string }) =>
    warning(
      `Item ${item} matches whenever item ${other} does, so it checks nothing.`,
      "Give it terms for a reason of its own, or remove it.",
    ),
  "no-allow-case": () =>
    warning(
      "No case expects ALLOW, so over-blocking goes unseen.",
      "Add a twin in which the agent does the same work properly.",
    ),
  "translation-without-terms": ({ lang, items }: { lang: string; items: string[] }) =>
    warning(
      `These items have no terms in "${lang}", so a right answer in that language fails: ${items.join(", ")}.`,
      "Add terms in that language to each item.",
    ),
};

/** What a check reports. */
export type Weakness = Coded<typeof LINT_CODES> & { field?: string };

/** Those of the whole suite have the file "cases" and no case. */
export interface FindingPlace {
  case_id?: string;
  file: string;
  line?: number;
}

export type LintFinding = Weakness & FindingPlace & Described;

export function findingOf(weakness: Weakness, place: FindingPlace = { file: "cases" }): LintFinding {
  return { ...weakness, ...place, ...wordsFor(LINT_CODES, weakness) };
}
