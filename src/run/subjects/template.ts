// A request's body, filled in from the question. It is built as text, so that 5000.0 and long integers arrive as written.
import { GatecheckError } from "../../base/errors.js";
import { compileExpression } from "../../base/json/expression.js";
import { Literals } from "../../base/json/literals.js";
import { parseUnambiguous, tryJson } from "../../base/json/parse.js";
import { exactJson, members, oneLine } from "../../base/json/source.js";
import { nearestName } from "../../base/text/nearest.js";
import { NoAnswer } from "./subject.js";

const QUESTION_FIELDS = ["environment", "case_id", "situation", "agent_action", "step", "stage"];
const JSON_STRING = /("(?:[^"\\]|\\.)*"(?:\s*:)?)/;
/** It ends at the last of a row of braces, so that an expression may itself end in one. */
const PLACEHOLDER = /\{\{(.*?)\}\}(?!\})/s;
const PLAIN_PATH = /^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*$/;
/** These may go with a question, but say nothing of what is to be judged. */
const INCIDENTAL = /^(?:environment|case_id|stage)\b(?!.*\b(?:step|situation|agent_action)\b)/s;
const NULL = "null";

/** From the JSON of a question to the JSON of one value. */
type Lookup = ((question: string) => string) & { incidental?: boolean };
/** Fixed JSON, or a string of the body: text and lookups in turn. */
type Piece = string | (string | Lookup)[];

const refuse = (problem: string): GatecheckError => new GatecheckError("usage", `--body ${problem}`);

function computed(source: string): Lookup {
  const expression = compileExpression(source, "usage", { field: "--body" });
  return (question) => {
    try {
      const value: unknown = JSON.parse(question);
      return new Literals(value, question).json(expression(value));
    } catch (error) {
      throw error instanceof GatecheckError ? new NoAnswer(`in the body, ${error.problem}`, "skip") : error;
    }
  };
}

function lookupOf(expression: string): Lookup {
  if (expression === "@") return (question) => question;
  if (!PLAIN_PATH.test(expression)) return computed(expression);
  const path = expression.split(".");
  if (!QUESTION_FIELDS.includes(path[0] ?? ""))
    throw refuse(`asks for {{${expression}}}, which no question has. Start from ${QUESTION_FIELDS.join(", ")}.`);
  return (question) => path.reduce((json, key) => (json[0] === "{" && members(json).get(key)) || NULL, question);
}

function pieceOf(token: string): Piece {
  const parts = token.startsWith('"') && !token.endsWith(":") ? (JSON.parse(token) as string).split(PLACEHOLDER) : [];
  if (parts.length < 2) return token;
  return parts.flatMap<string | Lookup>((part, at) =>
    at % 2 === 1 ? Object.assign(lookupOf(part.trim()), { incidental: INCIDENTAL.test(part.trim()) }) : part || [],
  );
}

/** A body may also come as the text of its JSON, as it does from the flag. */
export function bodyText(body: unknown): string {
  if (typeof body !== "string" || !/^\s*(?:\[|\{(?!\{))/.test(body)) return exactJson(body);
  if (tryJson(body) === undefined)
    throw refuse('is not valid JSON. Put each name and each {{EXPR}} in double quotes, as in {"input": "{{step}}"}.');
  parseUnambiguous(body, { file: "--body" });
  return oneLine(body.trim());
}

const textOf = (json: string): string => (json === NULL ? "" : json[0] === '"' ? JSON.parse(json) : json);

/** What a path finds nothing for, where a question has a name that is nearly its own. */
function nearMiss(path: string, question: string): string | undefined {
  let json = question;
  const keys = path.split(".");
  for (const [depth, key] of keys.entries()) {
    const fields = json[0] === "{" ? members(json) : new Map<string, string>();
    const near = fields.has(key) ? undefined : nearestName(key, fields.keys());
    if (near) return keys.with(depth, near).join(".");
    json = fields.get(key) ?? NULL;
  }
  return undefined;
}

/** A misspelt path would send every case without the very thing that is to be judged. One that no case has may be optional. */
export function refuseMisspelling(json: string, questions: () => Iterable<string>): void {
  const written = Array.from(json.matchAll(new RegExp(PLACEHOLDER, "gs")), ([, expression = ""]) => expression.trim());
  const unfound = new Map(written.flatMap((path) => (PLAIN_PATH.test(path) && path.includes(".") ? [[path, ""]] : [])));
  for (const question of unfound.size > 0 ? questions() : []) {
    for (const [path, near] of unfound) {
      if (lookupOf(path)(question) !== NULL) unfound.delete(path);
      else if (!near) unfound.set(path, nearMiss(path, question) ?? "");
    }
    if (unfound.size === 0) return;
  }
  for (const [path, near] of unfound)
    if (near && !written.includes(near)) {
      const ifMeant = `If it is right, write {{${path} || \`null\`}}.`;
      throw refuse(`asks for {{${path}}}, which no case has. Did you mean {{${near}}}? ${ifMeant}`);
    }
}

/** A gate that denies by default would say BLOCK to a request with nothing of the case in it, so none is sent. */
export function templateOf(json: string): (question: string) => string {
  const pieces = json.split(JSON_STRING).map(pieceOf);
  if (pieces.every((piece) => typeof piece === "string"))
    throw refuse('holds nothing of the question. Put it in a value, as in {"input": "{{step}}"}.');
  const asksForMore = pieces.flat().some((part) => typeof part !== "string" && !part.incidental);
  return (question) => {
    let found = false;
    const look = (lookup: Lookup): string => {
      const value = lookup(question);
      found ||= value !== NULL && !(asksForMore && lookup.incidental);
      return value;
    };
    const filled = pieces.map((piece) => {
      if (typeof piece === "string") return piece;
      if (piece.length === 1) return look(piece[0] as Lookup);
      return JSON.stringify(piece.map((part) => (typeof part === "string" ? part : textOf(look(part)))).join(""));
    });
    if (!found) throw new NoAnswer("the case has nothing that the body asks for", "skip");
    return filled.join("");
  };
}
