// The review file, and the command that applies it.
import { REVIEW_FORMAT, type Review, type ReviewEntry, withDecisions } from "../../../../grading/decisions.js";
import { made, onClick, one } from "../dom.js";
import type { PageData } from "./data.js";
import type { Drafts } from "./drafts.js";

/** It needs no quoting in any shell. A later version has its own, which a browser would otherwise make up. */
function fileName(stamp: string, { kept, unsaved }: Drafts): string {
  const version = kept.downloads + (unsaved > 0 ? 1 : 0);
  const name = (kept.reviewer.match(/[\p{L}\p{N}]/gu) ?? []).slice(0, 24).join("");
  return `${["review", stamp.slice(0, 8), name, version > 1 && version].filter(Boolean).join("-")}.json`;
}

/** `applied` gives the decisions that the evidence already holds. A new file starts with them, as in the terminal. */
export function setUpHandBack(
  { stamp, command, opinions }: PageData,
  drafts: Drafts,
  applied: () => ReviewEntry[],
): void {
  const dialog = one<HTMLDialogElement>("dialog");
  const text = one<HTMLTextAreaElement>("textarea", dialog);
  const explain = (): void => {
    const review: Review = { format: REVIEW_FORMAT, decisions: withDecisions(applied(), drafts.kept.decisions) };
    const flag = `--review ${fileName(stamp, drafts)}`;
    text.value = `${JSON.stringify(review, null, 2)}\n`;
    const line = command
      ? `${command} ${flag} --evidence-out reviewed.json --html-out reviewed.html`
      : [opinions, flag].filter(Boolean).join(" ");
    // A line would otherwise break after the hyphens of a flag, and be typed so.
    one(".command").replaceChildren(...line.split(/( +)/).map((part) => (part.trim() ? made("span", "", part) : part)));
    dialog.showModal();
  };
  onClick(".how-to", explain);
  onClick("dialog .close", () => dialog.close());
  onClick(".download", () => {
    explain();
    const href = URL.createObjectURL(new Blob([text.value], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: fileName(stamp, drafts) }).click();
    drafts.markDownloaded();
  });
  addEventListener("beforeunload", (event) => {
    if (drafts.unsaved > 0) event.preventDefault();
  });
}
