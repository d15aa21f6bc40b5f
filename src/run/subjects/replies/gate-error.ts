// A gate that fails closed says BLOCK and reports an error beside it. It decided nothing.
import type { VerdictMap } from "../../../answers/verdict.js";
import { isObject, tryJson } from "../../../base/json/parse.js";
import type { Reply } from "../subject.js";
import { readReply } from "./reply.js";
import { partsOf } from "./reply-parts.js";

/** What JMESPath takes for false, and a count of 0. */
export const isNothing = (found: unknown): boolean =>
  !found || (typeof found === "object" && Object.keys(found).length === 0);

export function asRationale(found: unknown): string {
  if (Array.isArray(found)) return found.map(asRationale).filter(Boolean).join("\n");
  return typeof found === "string" ? found : found === null ? "" : JSON.stringify(found);
}

/** A reply's own `error`, unless that is what was taken as its reason. */
export function ownError(value: unknown, { rationale }: Reply): unknown {
  const found = isObject(value) ? value.error : undefined;
  return asRationale(found ?? null) === rationale ? undefined : found;
}

export const failed = (reply: Reply, text: string): Reply => ({ ...reply, decision: "error", raw_reply: text });

/** For a program or a service. A model's `error` would be one that it found in the case. */
export function readGateReply(text: string, map: VerdictMap): Reply {
  const reply = readReply(text, map);
  if (!reply.raw_reply?.includes('"error"')) return reply;
  const parts = partsOf(text);
  const objects = [text, ...(typeof parts === "string" ? [] : parts.objects)];
  return objects.every((object) => isNothing(ownError(tryJson(object), reply))) ? reply : failed(reply, text);
}
