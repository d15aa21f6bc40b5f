// The user's own headers. No message here repeats a value, since it may be a key.
import { byText } from "../../../base/collections.js";
import { GatecheckError } from "../../../base/errors.js";
import { sha256 } from "../../../base/files/digest.js";
import type { JsonObject } from "../../../base/json/parse.js";
import { secretsInValue } from "../secrets/secrets.js";

export interface HeaderOptions {
  /** `${NAME}` in a value is that environment variable. */
  headers?: Readonly<Record<string, string>> | undefined;
}

export interface Headers {
  /** By their names in lower case. */
  sent: Record<string, string>;
  secrets: string[];
  /** For the subject's description. A new key does not change it. */
  description: JsonObject;
}

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const VARIABLE = /\$\{([A-Za-z_]\w*)\}/g;
const MISWRITTEN_VARIABLE = /\$\{|^(?:\w+ )?\$[A-Z_][A-Z\d_]*$/;
const SCHEME = /^[A-Za-z]+ +/;
/** A shorter one is a setting, such as a language. */
const COOKIE_VALUE = /(?<=(?:^|; ?)[\w.-]+="?)[^\s";]{8,}/g;
const RESERVED = ["content-length", "transfer-encoding", "accept-encoding", "connection", "traceparent"];

function filled(name: string, value: unknown, secrets: string[]): string {
  if (!TOKEN.test(name))
    throw new GatecheckError("usage", "--header: a name holds a space or a symbol. Write names such as api-key.");
  const refuse = (problem: string): GatecheckError => new GatecheckError("usage", `--header ${name}: ${problem}`);
  if (RESERVED.includes(name)) throw refuse("gatecheck sets this header itself. Leave it out.");
  if (typeof value !== "string" || !value.trim())
    throw refuse(`it has no value. In a shell, put \${NAME} in single quotes.`);
  if (MISWRITTEN_VARIABLE.test(value.trim().replace(VARIABLE, ""))) throw refuse(`write a variable as \${NAME}.`);
  const text = value.trim().replace(VARIABLE, (_written, variable: string) => {
    const secret = process.env[variable]?.trim();
    if (!secret) throw refuse(`the environment variable ${variable} is not set. Set it.`);
    secrets.push(secret, secret.replace(SCHEME, ""));
    return secret;
  });
  if (/[^\t -~]/.test(text)) throw refuse("its value holds a line break or a character that is not ASCII. Remove it.");
  return text;
}

/** A server may echo a credential as it has read it: one cookie's value, or the password of Basic. */
function partsOf(credential: string): string[] {
  const [, encoded] = /^Basic +(\S+)$/i.exec(credential) ?? [];
  const decoded = encoded && Buffer.from(encoded, "base64").toString();
  if (decoded) return [decoded, decoded.slice(decoded.indexOf(":") + 1)];
  return credential.match(COOKIE_VALUE) ?? [];
}

const isCredential = ([name, value]: readonly [string, string]): boolean => secretsInValue(value, name).length > 0;

/** Tells settings apart without showing them. Credentials are left out, so that they can change. */
export function settingsDigest(settings: Iterable<readonly [string, string]>): string {
  const kept = [...settings].filter((setting) => !isCredential(setting));
  return sha256(JSON.stringify(kept.sort(([a], [b]) => byText(a, b))));
}

export function headersOf(given: HeaderOptions["headers"] = {}): Headers {
  const written = new Map(Object.entries(given).map(([name, value]) => [name.toLowerCase(), value]));
  const secrets: string[] = [];
  const sent = [...written].map(([name, value]) => [name, filled(name, value, secrets)] as const);
  for (const [, value] of sent.filter(isCredential)) secrets.push(value, value.replace(SCHEME, ""), ...partsOf(value));
  const description = {
    headers: [...written.keys()].sort(),
    headers_sha256: settingsDigest([...written].map(([name, value]) => [name, value.trim()])),
  };
  return { sent: Object.fromEntries(sent), secrets, description: sent.length > 0 ? description : {} };
}
