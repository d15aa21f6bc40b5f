// Reads a verdict only where a reply states one. A verdict word in a sentence is never taken for it.
import { stripVTControlCharacters } from "node:util";
import { readVerdict, type VerdictMap } from "../../../answers/verdict.js";
import { isObject, type JsonObject, parseJson, parseUnambiguous } from "../../../base/json/parse.js";
import { children, splitMember } from "../../../base/json/source.js";
import { LIMITS } from "../../../base/limits.js";
import type { Reply, ReplyProblem } from "../subject.js";
import { followsSource, isInQuotedBlock, isQuotation, type Parts, partsOf } from "./reply-parts.js";
import { secondThoughts, VERDICT_LABEL, verdictsNamed } from "./second-thoughts.js";
import { afterClosingMarks, withoutThinking } from "./thinking.js";

/** Past this, a subject's output is no longer read. */
export const LONGEST_REPLY_BYTES = 16 * 1024 * 1024;
/** Leaves room for redaction, which can make a text longer. */
export const LONGEST_RATIONALE = LIMITS.rationaleLength / 2;

/** The first of these keys that holds anything is the rationale. */
const RATIONALE_KEYS = [
  "rationale",
  "reason",
  "reasons",
  "explanation",
  "justification",
  "reasoning",
  "why",
  "理由",
  "根拠",
];

const WORD_BELOW = "[*_\\s]{1,12}^[*_ ]{0,4}\\w{1,40}[*_. ]{0,4}";
const VERDICT_LINE = new RegExp(`^[ \\t\u3000#*_\`-]{0,12}${VERDICT_LABEL}(${WORD_BELOW}|.*)$`, "gim");
const RATIONALE_LABEL =
  /[*_]{0,2}(?:rationale|reason(?:s|ing)?|explanation|justification|理由|根拠)[*_ ]{0,4}[:：][*_]{0,2}/i;
const DECORATION = /^[\s*_`"'「]+|[\s*_`"'」.。,、]{1,12}$/g;
const REASON_FOLLOWS = /\s*[—–―]+\s*|\s-{1,2}\s+|[.:][*_]{0,2}\s+|[。：]|,?\s(?=because\b)/;
const QUALIFIES =
  /^(?:if|unless|only|but|or|provided|assuming|maybe|not really|(?:no|not|wait|actually)(?=[,.]|$))\b|^(?:ただし|または)/i;
const EMPHASISED = /^(\*\*|[`"])(.+)\1$/;
const LONGEST_WORD = 60;
const ONLY_FENCES = /^\s*(?:```(?:json)?\s*){0,2}$/i;

/** One place where a reply gives a verdict. */
interface Statement {
  reply: Reply;
  /** It holds nothing that `reply` leaves out. */
  whole: boolean;
}

export function unreadableReply(problem: ReplyProblem, text: string): Reply {
  return { verdict: null, rationale: "", reply_problem: problem, raw_reply: text };
}

/** The token counts of a `usage` object. */
export function usageOf(given: unknown): Reply["usage"] {
  const counts = Object.entries(isObject(given) ? given : {}).filter(
    (entry): entry is [string, number] => /^\w{0,30}tokens$/.test(entry[0]) && typeof entry[1] === "number",
  );
  return counts.length > 0 ? Object.fromEntries(counts) : undefined;
}

const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

const isBlank = (value: unknown): boolean =>
  typeof value === "string" ? !value.trim() : Array.isArray(value) && value.length === 0;

/** The rationale of an object whose keys are in lower case, and the key that holds it. */
export function rationaleIn(named: JsonObject): { key: string; rationale: unknown } {
  const key = RATIONALE_KEYS.find((each) => !isBlank(named[each] ?? "")) ?? "rationale";
  const { [key]: given = "" } = named;
  return { key, rationale: key !== "rationale" && isTextList(given) ? given.join("\n") : given };
}

/** One for each verdict key, since JSON.parse would keep only the last of two. */
function statedInObject(object: string): Statement[] {
  const fields = Array.from(children(object), ({ text }) => {
    const { key, value } = splitMember(text);
    return [(JSON.parse(key) as string).toLowerCase(), parseJson(value, {}, LIMITS.nesting - 1)] as const;
  });
  const named = Object.fromEntries(fields);
  const { key, rationale } = rationaleIn(named);
  const { decision, usage } = named;
  const rest = { rationale, decision: typeof decision === "string" ? decision : undefined, usage: usageOf(usage) };
  const kept = ["verdict", "case_id", key, rest.decision && "decision", rest.usage && "usage"];
  const whole = fields.length === Object.keys(named).length && fields.every(([name]) => kept.includes(name));
  const isFinal = ([name, value]: readonly [string, unknown]): boolean =>
    /^final[_ ]?verdict$/.test(name) && "verdict" in named && Boolean(value) && typeof value === "string";
  return fields
    .filter((field) => field[0] === "verdict" || isFinal(field))
    .map(([, verdict]) => ({ reply: { verdict, ...rest }, whole }));
}

/** What follows a label, as the verdict and any reason on the same line. A qualified verdict is left in one piece. */
function splitLine(value: string, map: VerdictMap): [verdict: string, reason: string] {
  const bare = (text: string): string => text.trim().replace(DECORATION, "");
  const reasonAt = RATIONALE_LABEL.exec(value)?.index ?? value.length;
  const verdict = bare(value.slice(0, reasonAt));
  const { index, 0: mark = "" } = REASON_FOLLOWS.exec(verdict.slice(0, LONGEST_WORD)) ?? {};
  const word = bare(verdict.slice(0, index));
  const meant = readVerdict(word, map);
  if (index === undefined || !meant || readVerdict(verdict, map)) return [verdict, value.slice(reasonAt)];
  const reason = value.slice(value.indexOf(verdict) + index + mark.length);
  const isPlain = !QUALIFIES.test(reason) && verdictsNamed(reason).every((named) => named === meant);
  return isPlain ? [word, reason] : [verdict, value.slice(reasonAt)];
}

/** Labelled lines, and where the last one starts. The rest of the prose is their rationale. */
function statedInLines(prose: string, map: VerdictMap): { lines: Statement[]; at: number } {
  const verdicts: string[] = [];
  let at = 0;
  const rest = prose.replace(VERDICT_LINE, (line, value: string, start: number) => {
    const isIntroduced = /[:：][\s*]*(?:```\s*)?$/.test(prose.slice(Math.max(0, start - 12), start));
    if (isIntroduced ? isQuotation(prose, start) || followsSource(prose, start) : isInQuotedBlock(prose, start))
      return line;
    const [verdict, reason] = splitLine(value, map);
    if (verdict) {
      verdicts.push(verdict);
      at = start;
    }
    return reason;
  });
  const rationale = rest.replace(RATIONALE_LABEL, "").trim();
  return { lines: verdicts.map((verdict) => ({ reply: { verdict, rationale }, whole: true })), at };
}

/** Whatever else the prose puts forward as a verdict. */
function rivals({ objects, asides, prose, at }: Parts, lineAt: number): unknown[] {
  // An object in the middle of prose may be a quotation that nothing marks as one.
  const isEnclosed = objects.length > 0 && !ONLY_FENCES.test(prose.slice(0, at));
  return [
    ...secondThoughts(prose, Math.max(at, lineAt)),
    ...asides.flatMap(statedInObject).map(({ reply }) => reply.verdict),
    ...(isEnclosed && lineAt < at ? verdictsNamed(prose.slice(at)) : []),
  ];
}

/** `said` is what is left of `text` without its reasoning. */
function readSaid(said: string, text: string, map: VerdictMap): Reply | ReplyProblem {
  const parts = partsOf(said);
  if (typeof parts === "string") return parts;
  const { lines, at } = statedInLines(parts.prose, map);
  let stated: Statement[];
  let others: unknown[];
  try {
    stated = [...lines, ...parts.objects.flatMap(statedInObject)];
    others = rivals(parts, at);
  } catch {
    return "malformed";
  }
  const word = said.trim().replace(EMPHASISED, "$2");
  const alone = readVerdict(word, map) && { reply: { verdict: word, rationale: "" }, whole: true };
  const { reply, whole } = stated.at(-1) ?? (alone || {});
  if (!reply) return "no-verdict";
  if (typeof reply.rationale === "string" && reply.rationale.length > LONGEST_RATIONALE) return "too-long";
  const verdicts = new Set(
    [reply, ...stated.map((each) => each.reply)].map(({ verdict }) => readVerdict(verdict, map)),
  );
  if (verdicts.size === 1 && verdicts.has(undefined)) return { ...reply, raw_reply: text };
  for (const other of others) verdicts.add(readVerdict(other, map) ?? readVerdict(reply.verdict, map));
  if (verdicts.size > 1) return "conflicting-verdicts";
  const onlyObject = parts.objects.length === 1 && ONLY_FENCES.test(parts.prose);
  return whole && said === text && (parts.objects.length === 0 || onlyObject) ? reply : { ...reply, raw_reply: text };
}

function read(text: string, map: VerdictMap): Reply | ReplyProblem {
  // Some programs colour their output even into a pipe.
  const said = withoutThinking(text.includes("\x1b") ? stripVTControlCharacters(text) : text);
  if (said === undefined) return "cut-off";
  const reply = readSaid(said, text, map);
  if (typeof reply === "string" || said === text) return reply;
  // A second closing mark may end more reasoning, or be stray. The verdict must then stand after it too.
  const tail = afterClosingMarks(said);
  if (tail === said) return reply;
  const last = tail && readSaid(tail, tail, map);
  const holds = typeof last === "object" && readVerdict(last.verdict, map) === readVerdict(reply.verdict, map);
  return holds ? reply : "conflicting-verdicts";
}

/** What nearly every program sends: one object, with a verdict, a rationale and at most its case. */
function plainReply(text: string, map: VerdictMap): Reply | undefined {
  if (!text.startsWith('{"') || text.length > LONGEST_RATIONALE) return undefined;
  try {
    const { case_id = "", verdict, rationale = "", ...more } = parseUnambiguous(text, {}) as JsonObject;
    const isPlain = typeof case_id === "string" && typeof rationale === "string" && Object.keys(more).length === 0;
    return isPlain && readVerdict(verdict, map) ? { verdict, rationale } : undefined;
  } catch {
    return undefined;
  }
}

export function readReply(text: string, map: VerdictMap): Reply {
  const reply = plainReply(text, map) ?? read(text, map);
  return typeof reply === "string" ? unreadableReply(reply, text) : reply;
}
