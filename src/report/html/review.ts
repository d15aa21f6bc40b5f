// What the page's script needs in order to take decisions: the digests that bind them, and its controls.
import { html } from "hono/html";
import { agendaOf, boundTo } from "../../grading/agenda.js";
import { opinionsFlag, verifyCommand } from "../verify-command.js";
import type { AnswerData, PageData } from "./browser/review/data.js";
import { jsonAttribute, linkTo, type Markup, type View } from "./markup.js";
import { PAGE_REVIEW_WORDING } from "./review-wording.js";
import type { Triaged } from "./triage.js";

/** An attribute of the case's row, with an entry for each of its answer cards. */
export function reviewDataOf({ answers }: Triaged, { evidence, sets }: View): Markup | false {
  const data = answers.map((entry): AnswerData => {
    const { case_id, case_sha256, answer_sha256 } = boundTo(entry, sets);
    const { points, oneIsEnough } = agendaOf(entry, evidence.options);
    return { case_id, case_sha256, answer_sha256, points, oneIsEnough, applied: entry.answer.review };
  });
  return data.length > 0 && jsonAttribute("data-answers", data);
}

export function queueBar({ lang }: View): Markup {
  const words = PAGE_REVIEW_WORDING[lang];
  return html`<nav class="queue-bar" aria-label="${words.review}" hidden><a href="${linkTo({})}">${words.leave}</a>
<b class="position"></b><button class="previous" type="button" aria-keyshortcuts="K">${words.previous}</button><button class="next" type="button" aria-keyshortcuts="J">${words.next}</button>
<small>${words.keys}</small></nav>\n`;
}

export function reviewParts({ evidence, lang }: View): Markup {
  const words = PAGE_REVIEW_WORDING[lang];
  const data: PageData = {
    stamp: evidence.sha256,
    command: verifyCommand(evidence),
    opinions: opinionsFlag(evidence),
    words: words.script,
  };
  const button = (action: string, label: string): Markup =>
    html`<button type="button" value="${action}">${label}</button>`;
  const drafted = html`<span class="draft text"></span>${button("undo", words.undo)}`;
  return html`<section class="dock" aria-label="${words.review}" data-page="${JSON.stringify(data)}" hidden>
<label><progress></progress> <span class="progress"></span></label>
<p role="status"><span class="finished">${words.finished}</span> <b class="unsaved"></b> <b class="no-storage">${words.noStorage}</b></p>
<button class="how-to" type="button">${words.howTo}</button><button class="download primary" type="button">${words.download}</button></section>
<dialog aria-label="${words.handBack}"><h2>${words.handBack}</h2><p>${data.command ? words.withCommand : words.withoutCommand}</p>
<p class="command text json"></p><p class="aside">${words.several}</p>
<details><summary>${words.noDownload}</summary><textarea readonly rows="8" aria-label="${words.noDownload}"></textarea></details>
<button class="close" type="button">${words.close}</button></dialog>
<template class="for-point"><div class="decide"><small>${words.yours}</small>${button("accept", words.made)}${button("not-made", words.notMade)}${drafted}</div></template>
<template class="for-answer"><div class="decide whole">${button("reject", words.reject)}${drafted}</div></template>
<template class="for-note"><form class="note"><b></b><label>${words.name} <input name="reviewer" required pattern=".*\\S.*" autocomplete="name"></label>
<label>${words.note} <input name="note" required pattern=".*\\S.*" autocomplete="off"></label>
<button class="primary">${words.save}</button><button type="reset">${words.cancel}</button><strong class="unfinished" role="alert" hidden>${words.unfinished}</strong></form></template>\n`;
}
