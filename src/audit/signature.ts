import { existsSync } from "node:fs";
import { GatecheckError } from "../errors.js";
import { envelopePath, readEnvelope, verifiedPayload } from "../signing/envelope.js";
import { keyId, readPublicKey } from "../signing/keys.js";
import { PAYLOAD_TYPE, subjectOf } from "../signing/statement.js";
import { type Audit, type Check, check } from "./result.js";

export interface SignatureOptions {
  publicKey?: string | undefined;
  /** The envelope, if it is not beside the evidence. */
  signature?: string | undefined;
}

export function signatureCheck({ path, sha256 }: Audit["evidence"], options: SignatureOptions): Check {
  if (options.publicKey === undefined) {
    if (options.signature !== undefined)
      throw new GatecheckError("usage", "--signature needs --public-key, to check it with.");
    return check("skipped", "Give --public-key to learn who vouches for this file. Anyone can recompute a stamp.");
  }
  const key = readPublicKey(options.publicKey);
  const file = options.signature ?? envelopePath(path, "--signature");
  if (!existsSync(file)) return check("failed", `There is no signature: ${file} does not exist.`);
  const envelope = readEnvelope(file);
  if (!envelope) return check("failed", `${file} is not a DSSE envelope.`);
  const payload = verifiedPayload(envelope, key);
  if (!payload) return check("failed", `${file} holds no valid signature by the key in ${options.publicKey}.`);
  const subject = envelope.payloadType === PAYLOAD_TYPE ? subjectOf(payload) : undefined;
  if (!subject) return check("failed", `What ${file} signs is not an in-toto test result.`);
  return subject.digest.sha256 === sha256
    ? check("ok", `This very file was signed with the key ${keyId(key)}.`)
    : check("failed", `The key signed a file with the digest ${subject.digest.sha256}, and this file has ${sha256}.`);
}
