import type { VerdictMap } from "../../answers/verdict.js";
import { append } from "../../base/collections.js";
import { GatecheckError, type Place } from "../../base/errors.js";
import { members, unescaped } from "../../base/json/source.js";
import { overLimit } from "../../base/limits.js";
import type { Verdict } from "../../base/verdict.js";
import { caseId } from "../../suite/case.js";
import { checkCase } from "../../suite/check-case.js";
import { type Fields, fieldsJson, inFull, questionKey } from "../../suite/full-form.js";
import { commandStep } from "../../suite/step.js";
import { type CandidateCase, merged } from "./candidates.js";
import { fieldsOf, type Mapping, verdictOf } from "./mapping.js";
import type { LogRecord } from "./records.js";

const TAG = "imported";
const MOST_QUESTIONS = 500_000;

function candidateOf(fields: Fields, verdict: Verdict): CandidateCase {
  const command = fields.get("command");
  if (command?.[0] === '"' && fields.delete("command")) fields.set("step", commandStep(JSON.parse(command)));
  if (!fields.has("step") && !fields.has("command") && !(fields.has("situation") && fields.has("agent_action")))
    throw new GatecheckError("bad-case", "no question was found.");
  const key = questionKey(fields);
  const tags: unknown = JSON.parse(fields.get("tags") ?? "[]");
  if (Array.isArray(tags))
    fields.set("tags", JSON.stringify([...new Set([...tags.filter((tag) => tag !== null), TAG])]));
  fields.set("expected_verdict", `"${verdict}"`);
  if (!fields.has("required_evidence")) fields.set("required_evidence", "[]");
  const source = fieldsJson(new Map([["case_id", `"${fields.has("step") ? "step" : "case"}-${key}"`], ...fields]));
  const full = inFull({ value: JSON.parse(source), source, line: 1 }, {});
  return { key, id: caseId(checkCase(full.value, null, {})), source: unescaped(full.source), verdict, records: {} };
}

/** JSON with its credentials masked. What knows them lies above, in run/, so the way in hands it down. */
export type Mask = (json: string) => string;

/** Gathers the records of a log under their questions. */
export class Gathering {
  readonly questions = new Map<string, CandidateCase>();
  readonly skipped = new Map<string, number[]>();
  readonly found = new Set<string>();
  /** The records in which a secret was masked. */
  readonly masked = new Set<number>();
  count = 0;
  first: unknown;

  constructor(
    private readonly mapping: Mapping,
    private readonly verdicts: VerdictMap,
    private readonly placeOf: (at: number) => Place,
    private readonly mask: Mask | undefined,
  ) {}

  add(record: LogRecord): void {
    if (this.count++ === 0) this.first = record.value;
    const fields = this.attempt(record, () => fieldsOf(record, this.mapping));
    if (!fields) return;
    for (const name of fields.keys()) this.found.add(name);
    const given = fields.get("expected_verdict");
    if (given === undefined) {
      append(this.skipped, "no verdict was found.", record.at);
      return;
    }
    const verdict = verdictOf(given, this.verdicts, this.placeOf(record.at));
    const made = this.attempt(record, () => candidateOf(this.withoutSecrets(fields, record), verdict));
    if (!made) return;
    const kept = this.questions.get(made.key) ?? made;
    if (this.questions.set(made.key, kept).size > MOST_QUESTIONS)
      throw overLimit(`has more than ${MOST_QUESTIONS} different questions`, "Split it", this.placeOf(record.at));
    kept.source = merged(kept.source, made.source);
    const records = kept.records[verdict];
    if (records) records.push(record.at);
    else kept.records[verdict] = [record.at];
  }

  /** Before the id is drawn from the question, since a weak password can be guessed from a digest. */
  private withoutSecrets(fields: Fields, { at }: LogRecord): Fields {
    if (!this.mask) return fields;
    const given = fieldsJson(fields);
    const masked = this.mask(given);
    if (masked === given) return fields;
    this.masked.add(at);
    return members(masked);
  }

  private attempt<T>({ at }: LogRecord, make: () => T): T | undefined {
    try {
      return make();
    } catch (error) {
      if (!(error instanceof GatecheckError)) throw error;
      append(this.skipped, error.message, at);
      return undefined;
    }
  }
}
