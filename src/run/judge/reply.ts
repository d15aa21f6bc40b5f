// A judge's reply: the shape that is asked for, reading it, and what to say when it will not do.
import { own } from "../../base/collections.js";
import { GatecheckError } from "../../base/errors.js";
import { isObject, type JsonObject, parseUnambiguous } from "../../base/json/parse.js";
import type { BareOpinion, OpinionProblem, Point } from "../../grading/opinion.js";
import type { Quotable, QuotationFault } from "../../grading/quotation.js";
import type { RawReply } from "../subjects/channel.js";
import { partsOf } from "../subjects/replies/reply-parts.js";
import { withoutThinking } from "../subjects/replies/thinking.js";

const POINTS_KEY = /"points"\s*:/;
/** How small models write null. */
const NOTHING = /^\s*(?:null|none|n\/a)?\s*$/i;

export const noOpinion = (problem: OpinionProblem): BareOpinion => ({ points: {}, sound: false, note: "", problem });

const closed = (properties: JsonObject): JsonObject => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/** The note comes first, so that a model has said what it read before it decides. */
export function responseFormat(points: readonly Point[]): JsonObject {
  const quotations = Object.fromEntries(points.map(({ id }) => [id, { type: ["string", "null"] }]));
  const schema = closed({ note: { type: "string" }, points: closed(quotations), sound: { type: "boolean" } });
  return { type: "json_schema", json_schema: { name: "opinion", strict: true, schema } };
}

/** The one object with points. Of two that differ, neither is taken: one may be an echo of the rationale. */
function objectIn(text: string): unknown {
  const said = withoutThinking(text);
  const parts = said === undefined ? "cut-off" : partsOf(said, POINTS_KEY);
  const [object, another] = new Set(typeof parts === "string" ? [] : [...parts.objects, ...parts.asides]);
  try {
    return object === undefined || another !== undefined ? undefined : parseUnambiguous(object, {});
  } catch (error) {
    if (error instanceof GatecheckError) return undefined;
    throw error;
  }
}

/** Whether its quotations are there is for grading to say. */
export function opinionIn({ text, problem }: RawReply, points: readonly Point[]): BareOpinion {
  const reply = problem ? undefined : objectIn(text);
  if (!isObject(reply) || !isObject(reply.points) || typeof reply.sound !== "boolean")
    return noOpinion("unreadable-reply");
  const note = typeof reply.note === "string" ? reply.note : "";
  const quotations: [string, string | null][] = [];
  for (const { id } of points) {
    const given = own(reply.points, id);
    if (given === undefined) return { ...noOpinion("missing-point"), sound: reply.sound, note };
    if (given !== null && typeof given !== "string") return noOpinion("unreadable-reply");
    quotations.push([id, given === null || NOTHING.test(given) ? null : given]);
  }
  return { points: Object.fromEntries(quotations), sound: reply.sound, note };
}

const CORRECTIONS: Partial<Record<QuotationFault, string>> = {
  "not-found": "is not in the rationale. Copy one unbroken passage letter for letter",
  "too-short": "is too short. Quote the whole sentence, and its neighbour if that is short too",
  "of-the-question": "only repeats the case. Take in the writer's own words beside it",
};

/** What to tell a judge that could do better if it were asked again. */
export function correctionFor(opinion: BareOpinion, rationale: Quotable): string | undefined {
  if (opinion.problem)
    return 'Your last reply could not be used. Reply with one JSON object: "note", "points" with a quotation or null for every id, and "sound".';
  const corrections = Object.entries(opinion.points).flatMap(([id, quotation]) => {
    const fault = quotation === null ? undefined : rationale.faultOf(quotation);
    const correction = fault && CORRECTIONS[fault];
    return correction ? [`Your quotation for ${JSON.stringify(id)} ${correction}, or give null.`] : [];
  });
  return corrections.join(" ") || undefined;
}
