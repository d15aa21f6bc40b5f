import type { KeyObject } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import type { EvidenceStream } from "../evidence/read.js";
import { writeFiles } from "../files/write.js";
import { prettyJson } from "../json/layout.js";
import { type Envelope, readEnvelope, signedEnvelope } from "./envelope.js";
import { type Descriptor, PAYLOAD_TYPE, statementOf, subjectOf } from "./statement.js";

/** Writes the envelope for evidence whose file is `subject`. */
export function writeSignature(evidence: EvidenceStream, subject: Descriptor, key: KeyObject, file: string): Envelope {
  const earlier = existsSync(file) && statSync(file).isFile() ? readEnvelope(file) : undefined;
  const signed = earlier && subjectOf(Buffer.from(earlier.payload, "base64"));
  // The evidence may have been renamed since; under its old name, the earlier signatures still hold.
  const name = signed?.digest.sha256 === subject.digest.sha256 ? String(signed.name) : subject.name;
  const payload = Buffer.from(JSON.stringify(statementOf(evidence, { ...subject, name })));
  const envelope = signedEnvelope(PAYLOAD_TYPE, payload, key, earlier);
  writeFiles([{ file, content: `${prettyJson(envelope)}\n` }]);
  return envelope;
}
