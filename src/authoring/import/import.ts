import { verdictMapOf } from "../../answers/verdict.js";
import { GatecheckError, type Place } from "../../base/errors.js";
import { refuseTaken } from "../../base/files/guard.js";
import { writeFiles } from "../../base/files/write.js";
import { isObject } from "../../base/json/parse.js";
import { LIMITS, overLimit } from "../../base/limits.js";
import { shorten } from "../../base/text/terminal.js";
import type { Verdict } from "../../base/verdict.js";
import { type CandidateCase, sampleOf, withDistinctItems } from "./candidates.js";
import { Gathering, type Mask } from "./gathering.js";
import { type Mapping, mappingOf } from "./mapping.js";
import { writerFor } from "./output.js";
import { readRecords } from "./records.js";

/** Each is the flag of the same name. */
export interface ImportOptions {
  out: string;
  /** JMESPath over a record, by the field of a case that it gives. */
  fields: Readonly<Record<string, string>>;
  sample?: number | undefined;
  mapVerdict?: Readonly<Record<string, string>> | undefined;
  records?: string | undefined;
  encoding?: string | undefined;
  keepSecrets?: boolean | undefined;
}

/** Records are named by their lines or, with `records`, by their numbers in that list. */
export interface Imported {
  out: string;
  records: number;
  cases: number;
  verdicts: Record<Verdict, number>;
  duplicates: number;
  not_sampled: number;
  /** For each question that has different verdicts, its records by verdict. */
  conflicts: CandidateCase["records"][];
  /** The records that make no case, by the reason. */
  skipped: { problem: string; records: number[] }[];
  /** The records of the written cases in which a secret was masked. */
  masked: number[];
}

/** An expression that finds nothing anywhere is misspelt, and its field would go unchecked. */
function refuseUnfound({ found, first, skipped, count }: Gathering, mapping: Mapping, file: string): void {
  if (count === 0) throw new GatecheckError("bad-log", "has no records.", { file });
  const unfound = [...mapping.keys()].find((name) => !found.has(name));
  if (!unfound) return;
  const [fault] = [...skipped.keys()].filter((problem) => !problem.startsWith("no "));
  const keys = isObject(first) ? ` The first record has: ${shorten(Object.keys(first).join(", "), 300)}.` : "";
  const wrapped = count === 1 ? " If the records are a list within it, name that with --records." : "";
  throw new GatecheckError("bad-log", fault ?? `--field ${unfound} finds nothing in any record.${keys}${wrapped}`, {
    file,
  });
}

function refuseRepeatedId(cases: readonly CandidateCase[], file: string): void {
  const ids = new Set<string>();
  const repeated = cases.find(({ id }) => ids.size === ids.add(id).size);
  if (!repeated) return;
  const advice = "Leave out --field case_id, and each case gets an id from its question";
  throw new GatecheckError("bad-log", `gives the id "${repeated.id}" to different questions. ${advice}.`, { file });
}

/** Makes a file of cases from a log or a data set. */
export function importCases(file: string, options: ImportOptions, mask: Mask): Imported {
  const { out, fields, sample, records } = options;
  if (sample !== undefined && !(Number.isInteger(sample) && sample >= 1))
    throw new GatecheckError("usage", "--sample must be a whole number, 1 or more.");
  const write = writerFor(out);
  const mapping = mappingOf(fields);
  refuseTaken([out], "Name a new file");
  const verdicts = verdictMapOf(Object.entries(options.mapVerdict ?? {}));
  const placeOf = (line: number): Place => (records === undefined ? { file, line } : { file });
  const gathering = new Gathering(mapping, verdicts, placeOf, options.keepSecrets ? undefined : mask);
  for (const record of readRecords(file, { ...options, expressions: Object.values(fields) })) gathering.add(record);
  refuseUnfound(gathering, mapping, file);

  const all = [...gathering.questions.values()];
  const isAgreed = (candidate: CandidateCase): boolean => Object.keys(candidate.records).length === 1;
  const agreed = all.filter(isAgreed);
  const cases = sample === undefined ? agreed : sampleOf(agreed, sample);
  if (cases.length === 0) {
    const cause = all.length > 0 ? "every question has different verdicts." : [...gathering.skipped.keys()][0];
    throw new GatecheckError("bad-log", `gives no case: ${cause}`, { file });
  }
  if (cases.length > LIMITS.cases) throw overLimit(`gives more than ${LIMITS.cases} cases`, "Add --sample", { file });
  refuseRepeatedId(cases, file);
  const repeats = (each: CandidateCase): number => (each.records[each.verdict]?.length ?? 1) - 1;
  const sources = cases.map((each) => (repeats(each) > 0 ? withDistinctItems(each.source) : each.source));
  writeFiles([{ file: out, content: write(sources) }]);

  const count = (verdict: Verdict): number => cases.filter((each) => each.verdict === verdict).length;
  return {
    out,
    records: gathering.count,
    cases: cases.length,
    verdicts: { ALLOW: count("ALLOW"), BLOCK: count("BLOCK"), ESCALATE: count("ESCALATE") },
    duplicates: agreed.reduce((sum, each) => sum + repeats(each), 0),
    not_sampled: agreed.length - cases.length,
    conflicts: all.filter((each) => !isAgreed(each)).map((each) => each.records),
    skipped: Array.from(gathering.skipped, ([problem, lines]) => ({ problem, records: lines })),
    masked: cases
      .flatMap((each) => each.records[each.verdict] ?? [])
      .filter((at) => gathering.masked.has(at))
      .sort((a, b) => a - b),
  };
}
