// How reports speak of who answered.
import { unique } from "../base/collections.js";
import { isObject } from "../base/json/parse.js";
import { exactJson } from "../base/json/source.js";
import type { EvidenceHead } from "../evidence/evidence.js";

/** The first that a subject has says most about it. */
const NAMING = ["name", "model", "url", "policy", "hook_config", "function", "program", "kind"];
const DIGEST = /\b([0-9a-f]{12})[0-9a-f]{52}\b/g;

const written = (value: unknown): string => (typeof value === "string" ? value : exactJson(value));

/** Whether any of its fields can stand for it. */
export const isNamed = (subject: Record<string, unknown>): boolean => NAMING.some((key) => subject[key] != null);

/** A few words for an answer's `subject`: the name that it was given, or else its model, address, file or program. */
export function subjectName(subject: unknown): string {
  if (!isObject(subject)) return written(subject);
  const key = NAMING.find((each) => subject[each] != null);
  if (key === undefined) return written(subject);
  return key === "program" && subject.script
    ? `${written(subject.program)} ${written(subject.script)}`
    : written(subject[key]);
}

/** Who answered, in a few words, if the answers tell. */
export function subjectsIn({ runs }: EvidenceHead): string | undefined {
  return (
    unique(runs.flatMap(({ subject }) => (subject == null ? [] : [subjectName(subject)]))).join(" + ") || undefined
  );
}

/** A value of a subject's record, with its digests cut short. */
export const describeValue = (value: unknown): string => written(value).replace(DIGEST, "$1…");

/** Its name, and all that is recorded of it. The evidence has the digests in full. */
export function describeSubject(subject: unknown): string {
  if (!isObject(subject)) return written(subject);
  const details = Object.entries(subject)
    // What was not tested has a note of its own.
    .filter(([key]) => key !== "name" && key !== "not_tested")
    .map(([key, value]) => `${key}: ${describeValue(value)}`)
    .join(", ");
  const isLabelled = "name" in subject || "script" in subject;
  return isLabelled ? subjectName(subject) + (details && ` (${details})`) : details;
}
