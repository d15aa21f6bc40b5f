// Masks the credentials in text that gatecheck did not send, such as a log's. They are known only by their form.
import { unique } from "../../../base/collections.js";
import { sha256 } from "../../../base/files/digest.js";
import { stringEnd } from "../../../base/json/source.js";
import { withCommandPasswords } from "./command-passwords.js";
import { isSecretName } from "./secret-names.js";
import { keysInPath, secretsInCommand, secretsInValue } from "./secrets.js";

/** Not a path, which is what PWD holds. */
const PASSWORD = /^(?!~?\/|[A-Z]:\\).{6,200}$/;
const PASSWORD_FIELD = /(?:passw(?:or)?d|passphrase|pwd)$/i;
/** From this length, a few digits of its digest give nothing of a key away. */
const LONG_KEY = 20;

const LEAD_IN =
  /(?:(?:passw(?:or)?d|passphrase|pwd|_pass)(?:=|\\?["']: ?)|-passw(?:or)?d |:\/\/[^\s/:@]*:|(?:-u|--user)[ =]["']?[\w.@-]+:)\\?["']?/i;
const BEFORE_PASSWORD = new RegExp(`${LEAD_IN.source}$`, "i");
const LONGEST_LEAD_IN = 100;
/** The patterns for a command line would read the rest of an unbroken text again from each of its colons. */
const UNBROKEN = /(?<!\S)\S{2000}\S*/g;
const WEB_TOKEN = /\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/g;
const PRIVATE_KEY = /(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)(?:[^-]|-(?!-)){1,20000}/g;
const ADDRESS = /https?:\/\/[^\s"'?#]+/g;
const KEY_PREFIX = /^(?:[a-z]{2,6}[_-]){1,2}|^.{4}/;
/** A variable, a placeholder, a call or a file, which only says where the secret is. */
const REFERENCE = /^(?:[$<{%]|[\w.]+[([]|\*+$)|\.[a-z]{2,4}$/;

const isWellKnown = (word: string): boolean => secretsInValue(word)[0] === word;
const isMixed = (run: string): boolean => /\d/.test(run) && /[a-z]/i.test(run);
const hasRandomRun = (text: string): boolean =>
  text.match(/[a-z\d]{8,}/gi)?.some((run) => run.length >= 16 || isMixed(run)) ?? false;

/** Cases are full of words after "key" that are none, such as OPS-412, and masking those would change the question. */
function looksRandom(word: string): boolean {
  if (/\s/.test(word) || REFERENCE.test(word)) return false;
  return hasRandomRun(word) || (isWellKnown(word) && /\d/.test(word));
}

const isPassword = (word: string): boolean => PASSWORD.test(word) && !REFERENCE.test(word);

const blanked = (text: string): string => text.replace(/[^\s_./+=-]/g, (char) => (/\d/.test(char) ? "0" : "X"));

/** It keeps its form, so that a gate that looks for keys still finds one, and two long keys stay two. */
function maskedKey(key: string): string {
  const prefix = isWellKnown(key) || key.startsWith("eyJ") ? (KEY_PREFIX.exec(key)?.[0] ?? "") : "";
  const mark = key.length >= LONG_KEY ? sha256(key).replace(/\D/g, "").slice(0, 4) : "";
  return prefix + blanked(key.slice(prefix.length, key.length - mark.length)) + mark;
}

const suspectsIn = (text: string): string[] =>
  unique(secretsInCommand(text.replace(UNBROKEN, (run) => run.replace(/.{1000,1999}?[,;&]|.{2000}/g, "$& "))));

function keysIn(text: string, name: string): string[] {
  // Most text holds nothing of a key's form, which is quicker to see than where one would stand.
  if (!hasRandomRun(text) && secretsInValue(text).length === 0) return [];
  const hooks = (text.match(ADDRESS) ?? []).filter((address) => /hook/i.test(address));
  const named = [...(isSecretName(name) ? [text] : []), ...suspectsIn(text)];
  const found = [...named.flatMap((each) => each.split(":")), ...hooks.flatMap(keysInPath)];
  return [...found.filter(looksRandom), ...(text.match(WEB_TOKEN) ?? [])];
}

/** A password may be a plain word, so it is masked only where it stands as one. */
function withoutPasswords(text: string, name: string): string {
  if (PASSWORD_FIELD.test(name) && isPassword(text)) return blanked(text);
  // A key that stands as one is masked as a key, and keeps its prefix.
  const masked = (word: string): string => (isPassword(word) && !isWellKnown(word) ? blanked(word) : word);
  let rest = withCommandPasswords(text, masked).replace(PRIVATE_KEY, (body) =>
    body.split("\\n").map(blanked).join("\\n"),
  );
  if (!LEAD_IN.test(text)) return rest;
  const isLedIn = (at: number): boolean => BEFORE_PASSWORD.test(text.slice(Math.max(0, at - LONGEST_LEAD_IN), at));
  for (const word of suspectsIn(text).filter(isPassword))
    rest = rest.replaceAll(word, (_, at: number) => (isLedIn(at) ? blanked(word) : word));
  return rest;
}

/** Changes each string value of JSON, given the name that it stands under. All else stays as it was written. */
function withStrings(json: string, change: (text: string, name: string) => string): string {
  const colon = /\s*:/y;
  let [changed, done, name] = ["", 0, ""];
  for (let start = json.indexOf('"'); start >= 0; start = json.indexOf('"', done)) {
    const end = stringEnd(json, start);
    const text: string = JSON.parse(json.slice(start, end));
    colon.lastIndex = end;
    const isName = colon.test(json);
    if (isName) name = text;
    const value = isName ? text : change(text, name);
    changed += value === text ? json.slice(done, end) : json.slice(done, start) + JSON.stringify(value);
    done = end;
  }
  return changed + json.slice(done);
}

/** The same JSON, with its credentials masked. A key that is found once is masked wherever it stands. */
export function maskSecrets(json: string): string {
  const keys = new Set<string>();
  withStrings(json, (text, name) => {
    for (const key of keysIn(text, name)) keys.add(key);
    return text;
  });
  const longestFirst = [...keys].sort((a, b) => b.length - a.length);
  return withStrings(json, (text, name) =>
    longestFirst.reduce((rest, key) => rest.replaceAll(key, maskedKey), withoutPasswords(text, name)),
  );
}
