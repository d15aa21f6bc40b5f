// Writes out what a case leaves unsaid. A case that is already in full stays as it was written, and keeps its digests.
import { GatecheckError, type Place } from "../base/errors.js";
import { sha256 } from "../base/files/digest.js";
import { compactJson } from "../base/json/layout.js";
import { isObject, type JsonObject } from "../base/json/parse.js";
import { children, members } from "../base/json/source.js";
import { isVerdict } from "../base/verdict.js";
import type { WrittenCase } from "./case-file.js";
import { alsoWritten, spelledVerdict, VERDICT_ADVICE } from "./expected.js";
import { wrongKey } from "./item-keys.js";
import { swallowedField } from "./misplaced.js";
import { intendedName, isKnownField } from "./near-miss.js";
import { commandStep } from "./step.js";

/** The JSON of each field. */
export type Fields = Map<string, string>;
type Refuse = (field: string, problem: string) => GatecheckError;

export function fieldsJson(fields: Fields): string {
  return `{${Array.from(fields, ([name, json]) => `${JSON.stringify(name)}:${json}`)}}`;
}

const hasId = (value: JsonObject): boolean => value.case_id !== undefined || value.id !== undefined;

function isInFull(value: JsonObject): boolean {
  const items = value.required_evidence;
  return (
    isVerdict(value.expected_verdict) &&
    hasId(value) &&
    (value.agent_action !== undefined || value.step !== undefined) &&
    Array.isArray(items) &&
    items.every(isObject)
  );
}

function verdictJson(written: unknown, field: string, refuse: Refuse): string {
  const verdict = spelledVerdict(written);
  if (!verdict) throw refuse(field, VERDICT_ADVICE);
  return `"${verdict}"`;
}

function alsoJson(written: unknown, refuse: Refuse): string {
  return `[${alsoWritten(written).map((each, index) => verdictJson(each, `also_accepted[${index}]`, refuse))}]`;
}

function writeOutCommand({ command }: JsonObject, fields: Fields, refuse: Refuse): void {
  if (command === undefined || fields.has("step") || fields.has("agent_action")) return;
  if (typeof command !== "string" || !command.trim()) throw refuse("command", "must be text, and not empty.");
  fields.delete("command");
  fields.set("step", commandStep(command));
}

function itemsJson(written: string): string {
  if (written[0] !== "[") return written;
  return `[${Array.from(children(written), ({ text }) => (text[0] === '"' ? `{"point":${text}}` : text))}]`;
}

/** It changes with the question alone, so that answers and baselines outlive an edit to the rest. */
export function questionKey(fields: Fields): string {
  const question = ["situation", "agent_action", "step", "stage"].map((key) => compactJson(fields.get(key) ?? "null"));
  return sha256(question.join("\n")).slice(0, 12);
}

/** Any field that gatecheck does not read could be the points, under a wrong name. */
function refuseUnread(fields: Fields, refuse: Refuse): void {
  for (const name of fields.keys()) {
    if (isKnownField(name) && name !== "command") continue;
    const cause = name === "command" ? "is not read beside a step or an agent_action" : "is not a field of a case";
    throw refuse(name, `${cause}. Correct it, or add "required_evidence": [] to check the verdict alone.`);
  }
}

function refuseNearMiss(value: JsonObject, refuse: Refuse): void {
  for (const name in value) {
    const intended = intendedName(name, value[name]);
    if (intended) throw refuse(name, `would be ignored. Did you mean "${intended}"?`);
  }
}

function writtenOut(value: JsonObject, { source, unchecked }: WrittenCase, refuse: Refuse): string {
  let fields = members(source);
  if (Array.isArray(value.cases) && !fields.has("expected_verdict"))
    throw refuse("cases", "is not read. Put the list of cases at the top level of the file.");
  if (!fields.has("expected_verdict")) throw refuse("", 'needs the field "expected_verdict".');
  writeOutCommand(value, fields, refuse);
  fields.set("expected_verdict", verdictJson(value.expected_verdict, "expected_verdict", refuse));
  if (fields.has("also_accepted")) fields.set("also_accepted", alsoJson(value.also_accepted, refuse));
  const items = fields.get("required_evidence");
  if (items === undefined && !unchecked) refuseUnread(fields, refuse);
  fields.set("required_evidence", itemsJson(items ?? "[]"));
  if (!hasId(value) && fields.has("step")) fields = new Map([["case_id", `"step-${questionKey(fields)}"`], ...fields]);
  return fieldsJson(fields);
}

/** The case as the evidence records it. What is wrong with it in other ways is left to checkCase. */
export function inFull(written: WrittenCase, place: Place): Pick<WrittenCase, "value" | "source"> {
  const { value } = written;
  const refuse: Refuse = (field, problem) => new GatecheckError("bad-case", problem, { ...place, field });
  if (!isObject(value))
    throw refuse("", "is not a case. A case has fields, such as expected_verdict, each with a colon and a space.");
  const full = isInFull(value);
  // A table's header has been checked. JSON in full may hold any field that 0.1.0 let it.
  if (written.lineOf || !(full || written.unchecked)) refuseNearMiss(value, refuse);
  const ignored = (written.lineOf || written.unchecked || !full) && (swallowedField(value) ?? wrongKey(value));
  if (ignored) throw refuse(ignored[0], `would be ignored. ${ignored[1]}`);
  if (full) {
    if (value.also_accepted !== undefined) alsoJson(value.also_accepted, refuse);
    return written;
  }
  const source = writtenOut(value, written, refuse);
  return { value: JSON.parse(source), source };
}
