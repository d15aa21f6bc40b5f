import { GatecheckError } from "../errors.js";
import type { EvidenceHead } from "../evidence/evidence.js";
import { type EvidenceStream, readEvidenceBytes, streamEvidence } from "../evidence/read.js";
import { sha256 } from "../files/digest.js";
import { explainJsonError } from "../json/explain.js";
import { runNotes } from "../report/findings.js";
import { contentChecks, type Sources } from "./content.js";
import { type Audit, type Check, type Claim, check, overall } from "./result.js";
import { type SignatureOptions, signatureCheck } from "./signature.js";
import { isDamagedEvidence, stampCheck } from "./stamp.js";

export type AuditOptions = Sources & SignatureOptions;

/** The checks go through the cases several times. Up to this size they are parsed once, and kept. */
const MOST_KEPT_BYTES = 32 * 1024 * 1024;

function open(bytes: Uint8Array, file: string): EvidenceStream {
  const evidence = streamEvidence(bytes, file);
  if (bytes.length > MOST_KEPT_BYTES) return evidence;
  const cases = [...evidence.cases()];
  return { head: evidence.head, cases: () => cases };
}

function claimOf(head: EvidenceHead): Claim {
  const { result, partial, generated_at, verifier, suite, summary } = head;
  return { result, partial, generated_at, verifier, suite: suite.path, summary, notes: runNotes(head, "en") };
}

function unconfirmed({ partial }: EvidenceHead, checks: Audit["checks"]): string[] {
  const signed = checks.signature?.status === "ok";
  return [
    !signed && "The date, the paths, the seal and the options are as the file states them.",
    partial &&
      checks.answers?.status === "ok" &&
      checks.suite?.status === "skipped" &&
      "Whether the answers that were not graded are to cases that the suite has. Give --suite.",
  ].filter((note) => note !== false);
}

async function damage(error: unknown, file: string, bytes: Uint8Array, stamp: Check): Promise<Check> {
  const inEvidence = error instanceof GatecheckError && error.place.file === file;
  if (!inEvidence || !isDamagedEvidence(bytes, stamp)) throw error;
  const { code, place, message } = (await explainJsonError(error)) as GatecheckError;
  // The usual advice, to correct the file, is wrong for evidence.
  const fault = place.field === undefined ? "is not valid JSON in UTF-8" : `gives "${place.field}" twice in one object`;
  const detail = code === "bad-evidence" ? message : `It ${fault}${place.line ? `, at line ${place.line}` : ""}.`;
  return check("failed", `The file is too damaged to grade again. ${detail}`);
}

export interface Audited {
  findings: Audit;
  /** The very bytes that were checked, for whoever builds on them. Absent if they are too damaged to read. */
  opened?: EvidenceStream;
}

/** Checks an evidence file. What is wrong with it is in the findings; what cannot be read as evidence throws. */
export async function audit(file: string, options: AuditOptions = {}): Promise<Audited> {
  const bytes = readEvidenceBytes(file);
  const evidence = { path: file, sha256: sha256(bytes) };
  const stamp = stampCheck(bytes);
  const signature = signatureCheck(evidence, options);
  try {
    const opened = open(bytes, file);
    const checks = { stamp, ...(await contentChecks(opened, options)), signature };
    const recorded = claimOf(opened.head);
    const not_checked = unconfirmed(opened.head, checks);
    return { findings: { evidence, result: overall(checks), recorded, checks, not_checked }, opened };
  } catch (error) {
    const checks = { stamp, results: await damage(error, file, bytes, stamp), signature };
    return {
      findings: { evidence, result: "not-intact", recorded: null, checks, not_checked: ["All that the file says."] },
    };
  }
}
