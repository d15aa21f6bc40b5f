// What every report says of a judge's opinions, and of points that were missed or that nothing checked.
import { own } from "../base/collections.js";
import type { Language } from "../base/verdict.js";
import type { Evidence, EvidenceHead } from "../evidence/evidence.js";
import type { ItemResult, RunResult } from "../grading/result.js";
import { reviewsAwaited } from "./awaiting.js";
import { JUDGING_WORDING } from "./judging-wording.js";

/** The judge's quotation for an item, or why there is none that counts. Undefined if it was not judged. */
export function judgementOf(item: ItemResult, { opinion }: RunResult, lang: Language): string | undefined {
  const words = JUDGING_WORDING[lang];
  if (item.quotation === undefined) return undefined;
  if (item.quotation !== null) return words.quoted(item.quotation);
  if (!item.discounted) return words.notFound;
  return `${words.quoted(own(opinion?.points, item.id) ?? "")} ${words.discount[item.discounted]}`;
}

/** What the judge said of the answer as a whole. */
export function remarkOf({ opinion }: RunResult, lang: Language): string | undefined {
  const words = JUDGING_WORDING[lang];
  if (!opinion?.problem) return opinion?.note || undefined;
  return words.noOpinion(`${words.problem[opinion.problem]} (${opinion.problem})`);
}

/** Without its cases, no review is advised: the totals do not tell whether anything is left to decide. */
export type Noted = EvidenceHead & Partial<Pick<Evidence, "cases">>;

export function judgingNotes({ summary, judge, cases = [] }: Noted, lang: Language): string[] {
  const words = JUDGING_WORDING[lang];
  const { judged, disputed, unjudged, points_missed } = summary;
  const { canSettle, canAccept } = reviewsAwaited(cases);
  const waysOn = canAccept ? ` ${judged > 0 ? words.wayOnWithJudge : words.waysOn}` : "";
  const notes = [
    judge !== undefined && `${words.judged(judged)} ${words.work(judge.calls, judge.tokens, judge.reused)}`,
    judge !== undefined && judge.not_asked > 0 && words.withoutOpinion(judge.not_asked),
    disputed > 0 && words.disputed(disputed),
    unjudged > 0 && (judge ? words.unjudgedByJudge : words.unjudged)(unjudged, canSettle),
    points_missed > 0 && words.pointsMissed(points_missed) + waysOn,
  ];
  return notes.filter((note) => note !== false);
}
