import { validate as validateCase } from "#validators/case-result";
import { validate } from "#validators/evidence";
import { GatecheckError } from "../errors.js";
import { decodeText } from "../files/decode.js";
import type { Line } from "../files/lines.js";
import { readBytes } from "../files/read.js";
import type { CaseResult } from "../grading/result.js";
import { isObject, parseUnambiguous } from "../json/parse.js";
import { children, members, pinSource } from "../json/source.js";
import { validated } from "../json/validate.js";
import { LIMITS } from "../limits.js";
import { isStructured, pinLiterals } from "../suite/case.js";
import { splitCaseLines } from "./case-lines.js";
import { EVIDENCE_FORMAT, type Evidence } from "./evidence.js";
import { checkStamp } from "./stamp.js";

/** Evidence whose cases are read as they are asked for, so that memory need not hold them all. */
export interface EvidenceStream {
  head: Omit<Evidence, "cases">;
  cases(): Iterable<CaseResult>;
}

/** The evidence wraps the deepest accepted input in a few more levels. */
const NESTING = LIMITS.nesting + 10;

/** Makes the environment and the JSON parts of questions read as they were written; see json/source.ts. */
function pinSources(evidence: Evidence, text: string): void {
  const { suite, cases } = evidence;
  const structured = cases.some((result) => isStructured(result.case));
  if (!structured && suite.environment === null && !suite.environment_translations) return;
  const written = members(text);
  const writtenSuite = members(written.get("suite") ?? "");
  pinSource(suite.environment, writtenSuite.get("environment"));
  for (const [lang, source] of members(writtenSuite.get("environment_translations") ?? "")) {
    pinSource(suite.environment_translations?.[lang], source);
  }
  if (!structured) return;
  let index = 0;
  for (const child of children(written.get("cases") ?? "")) {
    const definition = cases[index++]?.case;
    if (definition && isStructured(definition)) pinLiterals(definition, members(child.text).get("case") ?? "");
  }
}

export function readEvidenceBytes(file: string): Uint8Array {
  return readBytes(file, LIMITS.evidenceBytes);
}

function parseDocument(text: string, file: string): Evidence {
  const value = parseUnambiguous(text, { file }, NESTING);
  const format = isObject(value) ? value.format : undefined;
  if (format !== EVIDENCE_FORMAT) {
    const problem = String(format).startsWith("gatecheck-evidence/")
      ? `has the format ${format}, which this version cannot read. Upgrade gatecheck.`
      : "is not gatecheck evidence. Write some with --evidence-out.";
    throw new GatecheckError("bad-evidence", problem, { file });
  }
  const evidence = validated<Evidence>(validate, value, "bad-evidence", { file });
  pinSources(evidence, text);
  return evidence;
}

function* parseCases(lines: Iterable<Line>, file: string): Generator<CaseResult> {
  for (const { text, line } of lines) {
    const place = { file, line };
    const result = validated<CaseResult>(validateCase, parseUnambiguous(text, place, NESTING), "bad-evidence", place);
    if (isStructured(result.case)) pinLiterals(result.case, members(text).get("case") ?? "");
    yield result;
  }
}

/** Opens evidence without looking at its stamp. A damaged case throws only when it is reached. */
export function streamEvidence(bytes: Uint8Array, file: string): EvidenceStream {
  const split = splitCaseLines(bytes);
  const { cases, ...head } = parseDocument(split?.outline ?? decodeText(bytes, { file }), file);
  return { head, cases: () => (split ? parseCases(split.lines(), file) : cases) };
}

/** Opens evidence to build on, which it refuses to do if the file was edited. Converted line ends change no content. */
export function openEvidence(file: string, bytes: Uint8Array = readEvidenceBytes(file)): EvidenceStream {
  const evidence = streamEvidence(bytes, file);
  if (checkStamp(bytes) === "broken") {
    throw new GatecheckError(
      "bad-evidence",
      "does not match its stamp, so it was changed after it was written. gatecheck audit says more.",
      { file },
    );
  }
  return evidence;
}

/** Like openEvidence, with every case in memory. */
export function readEvidence(file: string, bytes?: Uint8Array): Evidence {
  const { head, cases } = openEvidence(file, bytes);
  const { sha256, ...rest } = head;
  return { ...rest, cases: [...cases()], sha256 };
}
