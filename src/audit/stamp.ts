import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { EVIDENCE_FORMAT } from "../evidence/evidence.js";
import { checkStamp } from "../evidence/stamp.js";
import { VERSION } from "../package.js";
import { type Check, check } from "./result.js";

const GLANCE_BYTES = 512;

export function stampCheck(bytes: Uint8Array): Check {
  const state = checkStamp(bytes);
  if (state === "intact") return check("ok", "It matches the file.");
  if (state === "line-ends") {
    return check("failed", "Only the line ends changed, as a checkout on Windows does. Convert them back to LF.");
  }
  const resaved = getBOMEncoding(bytes) ? " It now has a byte-order mark, as an editor or PowerShell's > adds." : "";
  return check("failed", `It does not match: the file was changed after it was written.${resaved}`);
}

/** Whether a file that does not read as evidence plainly was some. If its stamp holds, it may be a later version's. */
export function isDamagedEvidence(bytes: Uint8Array, stamp: Check): boolean {
  const glance = (part: Uint8Array): string => Buffer.from(part).toString("latin1").replaceAll("\0", "");
  const opening = glance(bytes.subarray(0, GLANCE_BYTES));
  const format = /^\W*format"\s*:\s*"(gatecheck-evidence\/[^"]*)"/.exec(opening)?.[1];
  if (format !== undefined && format !== EVIDENCE_FORMAT) return false;
  if (stamp.status === "ok") return /"version"\s*:\s*"([^"]*)"/.exec(opening)?.[1] === VERSION;
  return format !== undefined || /\n"sha256":"[0-9a-f]{64}"\}\s*$/.test(glance(bytes.subarray(-GLANCE_BYTES)));
}
