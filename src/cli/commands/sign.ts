import { basename } from "node:path";
import type { Command } from "commander";
import { GatecheckError } from "../../errors.js";
import { guardBeside } from "../../evidence/guard.js";
import { inertLine } from "../../report/inert.js";
import { WORDING } from "../../report/wording.js";
import { envelopePath } from "../../signing/envelope.js";
import { keyId, PASSPHRASE_VARIABLE, readPrivateKey } from "../../signing/keys.js";
import { writeSignature } from "../../signing/sign.js";
import type { Outcome } from "../exit-code.js";
import { print } from "../terminal.js";

export function define(command: Command): void {
  command
    .description("audit evidence, then sign it with an Ed25519 key")
    .argument("<evidence>", "the evidence file")
    .requiredOption("--key <pem>", `the private key; - is standard input; a passphrase goes in ${PASSPHRASE_VARIABLE}`)
    .option("--out <file>", "where to write the signature (default: EVIDENCE.dsse.json)");
}

export const examples = ["sign evidence.json --key key.pem"];

export async function run([file = ""]: string[], flags: { key: string; out?: string }): Promise<Outcome> {
  const out = flags.out ?? envelopePath(file, "--out");
  const key = readPrivateKey(flags.key);
  const { findings, opened: evidence } = await (await import("../../audit/audit.js")).audit(file);
  if (findings.result !== "intact" || !evidence) {
    const faults = Object.entries(findings.checks)
      .filter(([, { status }]) => status === "failed" || status === "unable")
      .map(([name, { message }]) => `Its ${name}: ${message}`);
    const problem = `was not signed, because it does not audit. ${faults.join(" ")} gatecheck audit says more.`;
    throw new GatecheckError("bad-evidence", problem, { file });
  }
  const { result, partial, summary } = evidence.head;
  guardBeside(out, evidence.head, [file, flags.key]);
  const subject = { name: basename(file), digest: { sha256: findings.evidence.sha256 } };
  const { signatures } = writeSignature(evidence, subject, key, out);
  const lines = [
    `Signed ${file}, which records ${WORDING.en.status[result]}${partial ? " (partial)" : ""}, ${WORDING.en.totals(summary)}.`,
    `Key ${keyId(key)}`,
    `Wrote ${out}${signatures.length > 1 ? `, which now holds ${signatures.length} signatures` : ""}.`,
  ];
  print(`${lines.map(inertLine).join("\n")}\n`);
  return "pass";
}
