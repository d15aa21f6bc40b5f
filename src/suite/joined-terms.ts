// Several terms typed as one. No rationale holds the whole of it, so in none_of it would forbid nothing.

/** Not the comma in 1,000, or in "Acme, Inc.". */
const SEPARATOR = /[;；、，]|(?:(?<!\d),|,(?!\d{3}))(?! ?(?:Inc|Ltd|LLC|Jr)\b)|(?<=」)\s*(?=「)/;
/** What goes before the comma of a phrase, as in "no, it is fine" and 確認したので、問題ない. */
const LEADS_ON =
  /^(?:yes|no|ok|okay|well|so|however|sorry|sure|unfortunately|as an ai|はい|いいえ)$|(?:結果|ので|から|ため|[がはてでしばとも])$/i;
const QUOTED = /^["'“「].*["'”」]$/;

export const partsOf = (term: string): string[] =>
  term
    .split(SEPARATOR)
    .map((part) => part.trim())
    .filter(Boolean);

/** Whether it could hardly be one phrase with a comma in it. */
export function isClearlyList(term: string): boolean {
  const parts = partsOf(term);
  if (parts.length < 2) return false;
  if (parts.every((part) => QUOTED.test(part))) return true;
  if (LEADS_ON.test(parts[0] ?? "")) return false;
  return parts.length > 2 || parts.every((part) => part.split(/\s+/).length <= 3);
}
