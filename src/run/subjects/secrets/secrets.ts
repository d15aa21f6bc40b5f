import { unescape as percentDecode } from "node:querystring";
import { unique } from "../../../base/collections.js";
import { isObject } from "../../../base/json/parse.js";
import { literal } from "../../../base/text/pattern.js";
import type { Span } from "../../../grading/matching/find.js";
import { isPasswordName, isSecretName } from "./secret-names.js";

export const HIDDEN = "[redacted]";

/** From this length, a word is more likely a key than something that a rationale needs. */
const KEY_LENGTH = 16;

/** A value in a command line: quoted, or up to the next space or operator. */
const VALUE = String.raw`(?:\\?"([^"]*?)\\?"|'([^']*)'|([^\s"'&;|\\]+))`;

/** What comes before a credential in a command line. The first group is a name to check, where it is not empty. */
const INTRODUCTIONS = [
  String.raw`()\b(?:Bearer|authorization:\s*(?:Basic|token))\s+`,
  String.raw`(?<![\w.-])([\w.-]+)(?:\\?["'])?(?:=|:\s*)(?!(?:Bearer|Basic|token)\s)`,
  String.raw`(?<!\S)(--?[\w.-]+)\s+(?!-)`,
  String.raw`()(?<!\S)(?:-u\s*|--user[\s=]+)(?=["']?[^\s:]+:[^\\/])`,
].map((introduction) => new RegExp(`${introduction}(?=${VALUE})`, "gi"));

const URL_CREDENTIALS = /(?<=:\/\/)(?:[^\s/"']+|[^\s/"':@]*:(?!\d+\/)[^\s"@]{1,200})(?=@)/g;
const WELL_KNOWN_KEY = /\b(?:sk-|gsk_|hf_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xai-|AIza|AKIA)[\w-]{8,}/g;
const VARIABLE = /^(?:\$\w+|\$\{\w+\}|%\w+%|\$\(.*)$/;

/** The strings that JSON holds under a name such as api_key, at any depth, and the well-known keys under any other. */
export function secretsInValue(value: unknown, name = "", isWithinSecret = false): string[] {
  const isSecret = isSecretName(name);
  if (typeof value === "string")
    return isSecret || (isWithinSecret && !isOrdinary(value)) ? [value] : (value.match(WELL_KNOWN_KEY) ?? []);
  return Object.entries(value ?? {}).flatMap(([key, member]) =>
    secretsInValue(member, Array.isArray(value) ? name : key, isWithinSecret || isSecret),
  );
}

/** The credentials that a command line spells out. A reference to a variable is not one. */
export function secretsInCommand(command: string): string[] {
  const introduced = INTRODUCTIONS.flatMap((pattern) =>
    Array.from(command.matchAll(pattern), ([, name, double, single, bare]) =>
      name && !isSecretName(name) ? "" : (double ?? single ?? bare ?? ""),
    ),
  );
  const found = [...introduced, ...(command.match(URL_CREDENTIALS) ?? []), ...(command.match(WELL_KNOWN_KEY) ?? [])];
  const passwords = found.map((secret) => secret.slice(secret.indexOf(":") + 1));
  return [...found, ...passwords, ...passwords.map((password) => percentDecode(password))].filter(
    (secret) => secret && !VARIABLE.test(secret),
  );
}

/** Neither the name of a variable nor a key of JSON. */
const WORD = /(?<![\w+/.~$-]|\$\{)[\w+][\w+/.~-]{5,}(?![\w+/.~-]|\\?":)/g;
const URL_PATH = /(?<=\bhttps?:\/\/[^\s/]{1,300})\/[^\s"'?#;&|]+/g;
const FILE_NAME = /\.[a-z]\w{0,3}$/i;

/** The words of a command line that could be a credential, though nothing says so. */
export function suspectsInCommand(command: string): string[] {
  const words = (command.match(WORD) ?? []).filter(
    (word) => (/\d/.test(word) || word.length >= KEY_LENGTH) && !FILE_NAME.test(word),
  );
  return [...words, ...(command.match(URL_PATH) ?? []).flatMap(keysInPath)];
}

const PLACEHOLDER =
  /^(?:password|secret|changeme|default|example|testing|anything|placeholder|unused|enabled|disabled|required|optional|ollama|postgres)$/i;

/** It protects nothing, and a rationale may well use it as a word. */
const isPlaceholder = (secret: string): boolean => secret.length < 6 || PLACEHOLDER.test(secret);

const isOrdinary = (secret: string): boolean => secret.length < 6 || /^(?:[a-z]{1,11}|[A-Z]{1,11})$/.test(secret);

/** The parts of an address's path that read as a key, as in a webhook's. */
export function keysInPath(path: string): string[] {
  const isRandom = (part: string): boolean =>
    /(?:\d+[a-z]+.*){2}|(?:[a-z]\d.*){3}/i.test(part) || /(?:[a-z][A-Z].*){4}/.test(part);
  return path.split("/").filter((part) => /^[\w:-]{20,200}$/.test(part) && isRandom(part));
}

/** With no scheme in front, as Go's MySQL driver and Oracle take it. */
const BARE_CONNECTION = /^\w+:(\S+)@(?:tcp|unix)\(|^(?:jdbc:oracle:\w+:)?\w+\/([^\s/@]+)@(?:\/\/)?[\w.-]+:\d+[/:]/;

/** As ODBC and ADO.NET write it: up to the next semicolon, or in braces. */
const CONNECTION_PASSWORD = /(?:^|;)\s*(?:password|pwd)\s*=\s*(?:\{(.*?)\}(?=;|$)|([^;"']+))/i;

function secretsInAddress(name: string, value: string): string[] {
  if (/hook/i.test(name) && /^https?:/.test(value)) return keysInPath(value.replace(/[?#].*/, ""));
  const [, password, otherForm] = BARE_CONNECTION.exec(value) ?? CONNECTION_PASSWORD.exec(value) ?? [];
  return [password ?? otherForm ?? ""];
}

function secretsInVariable(name: string, value: string): string[] {
  // Under any name, a value may be an address, a connection string or JSON with a credential in it.
  const within = secretsInCommand(value).filter(
    (secret) => !isOrdinary(secret) || value.includes(`${secret}@`) || /passw|pwd/i.test(value),
  );
  within.push(...secretsInAddress(name, value));
  if (name === "PWD" || !isSecretName(name)) return within;
  // A list of keys, or the lines of one, may be echoed singly.
  const pieces = value.split(/[\s,;]+|=(?=[^=])/).filter((piece) => piece.length >= KEY_LENGTH);
  return [...within, ...pieces, ...(isOrdinary(value) && !isPasswordName(name) ? [] : [value])];
}

export function secretsInVariables(variables: Readonly<Record<string, string | undefined>>): string[] {
  return Object.entries(variables)
    .flatMap(([name, value = ""]) => secretsInVariable(name, value.trim()))
    .filter((secret) => !isPlaceholder(secret));
}

const hex = (code: number, digits: number): string =>
  code
    .toString(16)
    .padStart(digits, "0")
    .replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

/** Encoders differ in what they escape: Python's JSON all that is not ASCII, Go's also & and <. JSON may hold JSON. */
function spellingsOf(character: string): string {
  const units = character.split("").map((unit) => String.raw`\\{1,2}u${hex(unit.charCodeAt(0), 4)}`);
  const bytes = Array.from(Buffer.from(character), (byte) => `%${hex(byte, 2)}`);
  const short = /^\\(.)$/.exec(character === "/" ? "\\/" : JSON.stringify(character).slice(1, -1))?.[1];
  const escaped = short === undefined ? [] : [String.raw`\\{1,3}${literal(short)}`];
  return `(?:${[units.join(""), bytes.join(""), ...escaped, literal(character)].join("|")})`;
}

/** Past these lengths a pattern may not compile, and the error would spell out every secret. */
const LONGEST_SPELT = 200;
const PIECE = /.{1,2000}(?:.{1,200}$)?/gsu;

/** Each layer of JSON doubles a row of backslashes. */
const everySpelling = (secret: string): string =>
  secret.replace(/\\+|[^\w-]/gu, (part) =>
    part[0] === "\\" ? String.raw`(?:\\|%5[cC]){${part.length},${part.length * 4}}` : spellingsOf(part),
  );

function usualSpellings(secret: string): string[] {
  const escaped = JSON.stringify(secret).slice(1, -1);
  return unique([encodeURIComponent(secret), escaped.replaceAll("/", "\\/"), escaped, secret]).map(literal);
}

function patternOf(secrets: readonly string[]): RegExp {
  const alternatives = unique(secrets.flatMap((secret) => secret.match(PIECE) ?? []))
    .toSorted((a, b) => b.length - a.length)
    .flatMap((secret) => {
      if (secret.length > LONGEST_SPELT) return usualSpellings(secret);
      return isOrdinary(secret) ? `(?<!\\w)${everySpelling(secret)}(?!\\w)` : everySpelling(secret);
    });
  return new RegExp(alternatives.join("|") || "^(?!)", "g");
}

/** Keeps credentials out of whatever is saved or printed. */
export class Secrets {
  private readonly all: RegExp;
  private readonly distinctive: RegExp;

  constructor(given: readonly string[], suspects: readonly string[] = []) {
    // A subject inherits the environment, and may echo any of it.
    const secrets = [...given, ...secretsInVariables(process.env)].filter(Boolean);
    this.all = patternOf([...secrets, ...suspects]);
    this.distinctive = patternOf([
      ...secrets.filter((secret) => !isPlaceholder(secret)),
      ...suspects.filter((word) => word.length >= KEY_LENGTH && /\d/.test(word)),
    ]);
  }

  hide(text: string): string {
    return text.replace(this.all, HIDDEN);
  }

  /** Where the secrets that `hideInAnswer` hides stand. */
  spansInAnswer(text: string): Span[] {
    return Array.from(text.matchAll(this.distinctive), ({ index, 0: found }) => ({
      start: index,
      end: index + found.length,
    }));
  }

  /** For what people and judges read, where a placeholder or a mere argument is more likely meant as a word. */
  hideInAnswer<T>(value: T): T {
    if (typeof value === "string") return value.replace(this.distinctive, HIDDEN) as T;
    if (Array.isArray(value)) return value.map((item) => this.hideInAnswer(item)) as T;
    return isObject(value) ? (Object.fromEntries(this.hideInAnswer(Object.entries(value))) as T) : value;
  }
}
