// The result, the counts, and what a reader must know about the run.

import { html } from "hono/html";
import { cautionIn, noticeOf } from "../../evidence/notice.js";
import { dayOf } from "../../grading/baseline/entry.js";
import { isJudgeAbsent } from "../../grading/opinion.js";
import { reviewsAwaited } from "../awaiting.js";
import { BASELINE_WORDING } from "../baseline-wording.js";
import { JUDGING_WORDING } from "../judging-wording.js";
import { subjectName, subjectsIn } from "../subject.js";
import { usageFacts } from "../usage.js";
import { runNotes } from "../whole-run.js";
import { WORDING } from "../wording.js";
import { linkTo, type Markup, type View } from "./markup.js";
import { PAGE_REVIEW_WORDING } from "./review-wording.js";
import { counterOf, type Kind, type Triaged } from "./triage.js";
import { PAGE_WORDING } from "./wording.js";

export function resultLine({ evidence, lang }: View): Markup {
  const words = WORDING[lang];
  return html`<span class="badge ${evidence.result}">${words.status[evidence.result]}</span> ${evidence.partial && html`<span class="badge missing">${words.label.partial}</span>`}
<span>${words.totals(evidence.summary)}</span>`;
}

function facts({ evidence, lang }: View): Markup {
  const words = WORDING[lang];
  const { suite, judge, baseline, runs, summary, usage } = evidence;
  const named = [
    { label: words.label.suite, text: suite.path },
    { label: words.label.subject, text: subjectsIn(evidence) },
    { label: "", text: runs.length > 1 && words.runs(runs.length) },
    { label: "", text: PAGE_WORDING[lang].verdictsRight(summary.verdicts_right, summary.total) },
    { label: JUDGING_WORDING[lang].label.judge, text: judge && subjectName(judge.subject) },
    { label: BASELINE_WORDING[lang].baseline, text: baseline?.path },
  ];
  const spent = usageFacts(usage, lang).map(({ label, text }) => html`<li class="usage">${label} <b>${text}</b></li>`);
  return html`<ul class="facts">${named.map(({ label, text }) => text && html`<li>${label} <b>${text}</b></li>`)}${spent}</ul>`;
}

/** Each counts cases, as the list that it leads to does. Where the answers are more, it names them too. */
function tiles(all: readonly Triaged[], { evidence, lang }: View): Markup {
  const page = PAGE_WORDING[lang];
  const { summary, baseline } = evidence;
  const count = counterOf(all);
  const tile = (kind: Kind, tone: string, answers = count(kind)): Markup =>
    html`<li><a class="${count(kind) > 0 ? tone : "none"}" href="${linkTo({ show: kind })}" data-name="${page.kind[kind]}"><b>${count(kind)}</b> ${answers !== count(kind) && html`${page.unit(count(kind))} `}<span>${page.kind[kind]}</span>${answers !== count(kind) && html` <small>(${page.answers(answers)})</small>`}</a></li>`;
  const ifAny: typeof tile = (kind, ...rest) => (count(kind) > 0 ? tile(kind, ...rest) : html``);
  return html`<nav aria-label="${page.totals}"><ul class="tiles">${[
    tile("letThrough", "alarm", summary.let_through),
    ifAny("critical", "alarm"),
    tile(baseline ? "new" : "fail", "fail"),
    tile("overBlocked", "overBlocked", summary.over_blocked),
    ifAny("invalid", "wrong", summary.invalid),
    ifAny("missing", "missing"),
    ifAny("known", "look"),
    tile("pass", "pass"),
  ]}</ul></nav>`;
}

/** The notes of every report, with those that speak of flags put in a reader's words. */
function notesOf({ evidence, lang }: View): string[] {
  const page = PAGE_WORDING[lang];
  const { points_missed, unjudged, disputed, flagged, judged } = evidence.summary;
  const { judge, cases } = evidence;
  const notAsked = judge?.not_asked ?? 0;
  const { canSettle, canAccept } = reviewsAwaited(cases);
  const absent = cases.some(({ runs }) => runs.some(({ opinion }) => isJudgeAbsent(opinion?.problem)));
  const reworded = { tornFails: page.tornFails, fixed: page.fixed, anyEvidence: page.option.anyEvidence };
  return [
    ...runNotes(evidence, lang, reworded),
    notAsked > 0 && page.withoutOpinion(notAsked),
    disputed > 0 && page.disputed(disputed),
    unjudged > 0 &&
      (judge ? page.unjudgedByJudge : page.unjudged)(unjudged, canSettle) + (absent ? page.judgeAbsent : ""),
    points_missed > 0 && page.pointsMissed(points_missed) + (canAccept ? page.lookAgain(judged > 0) : ""),
    flagged > 0 && page.flagged(flagged),
  ].filter((note) => note !== false);
}

export function header(all: readonly Triaged[], view: View): Markup {
  const { evidence, lang } = view;
  const page = PAGE_WORDING[lang];
  const waiting = all.reduce((sum, listed) => sum + listed.waiting, 0);
  const notice = evidence.options.verdict_only
    ? `${page.option.verdictOnly} ${cautionIn(lang)}`
    : noticeOf(evidence, lang);
  const notes = notesOf(view).map((note) => html`<li>${note}</li>`);
  return html`<header><p class="kicker">gatecheck · ${page.title} · ${dayOf(evidence.generated_at)}</p>
<h1>${resultLine(view)}</h1>
<p class="actions" hidden>${waiting > 0 && html`<a class="button primary" href="${linkTo({ show: "queue" })}">${PAGE_REVIEW_WORDING[lang].start(waiting)}</a>`}
<button class="print-summary" type="button">${page.printSummary}</button><button class="print-all" type="button">${page.printAll}</button></p>
${facts(view)}${tiles(all, view)}
${notes.length > 0 && html`<ul class="notes">${notes}</ul>`}
<p class="notice aside">${notice} <a href="#gatecheck:record">${page.record}</a></p></header>\n`;
}
