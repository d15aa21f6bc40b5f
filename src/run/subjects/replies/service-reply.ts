// Reads a service's reply by the expressions that the user gave.
import type { VerdictMap } from "../../../answers/verdict.js";
import { readVerdict } from "../../../answers/verdict.js";
import { GatecheckError } from "../../../base/errors.js";
import { compileExpression } from "../../../base/json/expression.js";
import { isObject, parseUnambiguous } from "../../../base/json/parse.js";
import { LIMITS } from "../../../base/limits.js";
import type { Reply } from "../subject.js";
import { asRationale, failed, isNothing, ownError, readGateReply } from "./gate-error.js";
import { LONGEST_RATIONALE, rationaleIn, readReply, unreadableReply, usageOf } from "./reply.js";

export const REPLY_PARTS = ["verdict", "rationale", "decision", "error"] as const;

/** Each is JMESPath over the reply. */
export type ReplyExpressions = { [Part in (typeof REPLY_PARTS)[number]]?: string | undefined };

/** Whether a response has words that the reply leaves out. */
function saysMore(value: unknown, reply: Reply): boolean {
  if (typeof value === "object") return Object.values(value ?? {}).some((member) => saysMore(member, reply));
  if (typeof value !== "string" || value === reply.verdict || value === reply.decision) return false;
  return !String(reply.rationale).includes(value);
}

export function replyReader(
  given: ReplyExpressions,
  map: VerdictMap,
  warn: (text: string) => void,
): (text: string) => Reply {
  const [verdict, rationale, decision, error] = REPLY_PARTS.map((part) => {
    const source = given[part];
    return source === undefined ? undefined : compileExpression(source, "usage", { field: `--${part}` });
  });
  if (!(verdict || rationale || decision || error)) return (text) => readGateReply(text, map);

  function stated(value: unknown, text: string): Reply {
    if (!verdict) return readReply(text, map);
    const found = verdict(value);
    if (found === null) return unreadableReply("no-verdict", text);
    const own = isObject(value) ? value : {};
    return {
      verdict: found,
      rationale: rationaleIn(own).rationale ?? "",
      ...(/^error$/i.test(asRationale(own.decision ?? null)) && { decision: "error" }),
      usage: usageOf(own.usage),
      ...(!readVerdict(found, map) && { raw_reply: text }),
    };
  }

  function read(text: string): Reply {
    const value = parseUnambiguous(text, {}, LIMITS.nesting - 1);
    const reply = stated(value, text);
    if (rationale) reply.rationale = asRationale(rationale(value));
    if (typeof reply.rationale === "string" && reply.rationale.length > LONGEST_RATIONALE)
      return unreadableReply("too-long", text);
    const decided = decision?.(value);
    if (typeof decided === "string") reply.decision = decided;
    if (!isNothing(error ? error(value) : ownError(value, reply))) return failed(reply, text);
    return verdict && saysMore(value, reply) ? { ...reply, raw_reply: text } : reply;
  }

  let warned = false;
  return (text) => {
    try {
      return read(text);
    } catch (fault) {
      // It is not JSON, or not of the shape that an expression needs. Either way nothing in it can be relied on.
      if (!(fault instanceof GatecheckError)) throw fault;
      if (fault.code === "usage" && !warned) {
        warned = true;
        warn(`gatecheck: warning: a reply fails as malformed, because ${fault.problem}`);
      }
      return unreadableReply("malformed", text);
    }
  };
}
