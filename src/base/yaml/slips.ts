// Valid YAML that changes a text against its writer's clear intent. What could well be meant is left alone.

const QUOTES = [
  /(?<!\\)"/g,
  /`/g,
  // Not an apostrophe within a word.
  /(?<![\p{L}\d])'|'(?![\p{L}\d])/gu,
];
const BRACKETS = ["()", "[]", "{}", "“”", "「」", "（）"];
/** Spares most comments the counting. */
const CLOSER = /["`')\]}”」）]/;

/** What has a number after "#". */
const NUMBERED =
  /(?:\b(?:order|ticket|issue|invoice|bug|pr|mr|request|case|incident|account|customer|item|part|room|build|job|claim|receipt|transaction|ref|po|no\.|number|fix(?:es)?|closes|resolves)|注文|番号|チケット|請求書)$/i;
/** A comment may well begin with a count, a span of time, a date or an id. */
const NUMBER =
  /^ # (?:\d+(?:\.\s*$| (?:is|was|has|had|will)\b| ?[はがをに])|\d{3,}(?![\w/):日円件回秒分時年-]|\. ?\S| (?:of|(?:sec|min|second|minute|hour|day|week|month|year)s?|ms)\b))/;
const ARTICLE = /(?:^The|\sthe)$/;

const count = (text: string, mark: string): number => text.split(mark).length - 1;
const isOdd = (text: string, quote: RegExp): boolean => (text.match(quote)?.length ?? 0) % 2 === 1;

function closesIn(text: string, comment: string): boolean {
  const opened = (part: string, [open = "", close = ""]: string): number => count(part, open) - count(part, close);
  return (
    QUOTES.some((quote) => isOdd(text, quote) && isOdd(comment, quote)) ||
    BRACKETS.some((pair) => opened(text, pair) > 0 && opened(comment, pair) < 0)
  );
}

const isNumberOf = (text: string, comment: string): boolean => NUMBER.test(comment) && NUMBERED.test(text);

/** Whether the comment after unquoted text, from the space before its "#", is the rest of that text. */
export function continuesInComment(text: string, comment: string): boolean {
  return (CLOSER.test(comment) && closesIn(text, comment)) || isNumberOf(text, comment) || ARTICLE.test(text);
}

/** "Q:\n", "A:\n" and "as f:\n" are no drives, and "git add .\ngit commit" is two lines. */
const DRIVE = String.raw`(?<![\w\\])[C-PR-Zcd]:`;
const OTHER_ROOT = String.raw`(?:(?<![^\s="'])(?:\.\.?|~|\\\\[\w.-]+)|%\w+%|\$env:\w+)`;
/** After a tab or a line break, which are often meant, only a usual folder or more of a path settles it. */
const AFTER_SPACING = String.raw`(?:temp|tmp|tests?|tools|new|notes|node_modules)(?![a-z])|[nt][a-z][\w-]*(?=\\[^nrt"])`;
/** A drive after a flag or a command for files is no label, whatever follows it. */
const AS_ARGUMENT = String.raw`(?<=(?:\s[-/][\w-]+|\b(?:del|erase|rd|rm|rmdir|dir|copy|xcopy|robocopy|[A-Z][a-z]+-(?:Item|Content))) '?)${DRIVE}\\[nt]\w+`;
const WINDOWS_PATH = new RegExp(
  String.raw`(?:${DRIVE}|${OTHER_ROOT}(?!\\n))\\(?:[abefrvLNP0_][a-z\d]\w*|${AFTER_SPACING})|${AS_ARGUMENT}`,
);

/** The start of a Windows path whose backslash is read as an escape, in text as typed between double quotes. */
export function escapedPath(typed: string): string | undefined {
  return WINDOWS_PATH.exec(typed)?.[0];
}
