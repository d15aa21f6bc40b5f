import { GatecheckError, type Place } from "../base/errors.js";
import { distinctNames, readTable, type TableKind } from "../base/files/table.js";
import { JsonError, parseUnambiguous } from "../base/json/parse.js";
import { bareName } from "../base/text/fold.js";
import type { WrittenCase } from "./case-file.js";
import { isClearlyList, partsOf } from "./joined-terms.js";
import { CASE_FIELDS, intendedName, remarkedField } from "./near-miss.js";

type CellReader = (cell: string, place: Place) => string;

const CASES: TableKind = {
  code: "bad-suite",
  columns: CASE_FIELDS,
  isHeader: (names) =>
    names.length > 1 && names.some((name) => (intendedName(name, "") ?? name) === "expected_verdict"),
  noHeader:
    "has no header row with the column expected_verdict. Name the columns as the fields of a case, or map them with gatecheck import.",
};

const ACTIONS = new Set<string | undefined>(["agent_action", "command", "step"]);
const BULLET = /^(?:[-*•]\s+|・\s*)/;
const JSON_LIST = /^\[\s*(?:["'“{]|\]$)/;
const JSON_ENTRY = /^\{\s*["'“]/;
/** JSON that goes on past its first line. */
const ONE_OPEN_ENTRY = /^\{(?=\s*")[^\n]*(?<!\}[ \t]*)\n/;
/** As YAML writes a list. */
const BRACKETED = /^[[［]([^[\]［］{}]*)[\]］]$/;
const YES = /^(?:true|yes|y|1|はい|○|〇|✓|✔)$/;
const NO = /^(?:false|no|n|0|いいえ|×)$/;

const text = (cell: string): string => JSON.stringify(cell);

const json: CellReader = (cell, place) => {
  try {
    parseUnambiguous(cell, place);
    return cell;
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    throw new GatecheckError("bad-case", 'is not valid JSON. Write it with straight double quotes (").', place);
  }
};

/** One entry a line. JSON is taken too, for a rule, an item with terms or the whole list. */
function list(separator: RegExp): CellReader {
  return (cell, place) => {
    if (JSON_LIST.test(cell)) return json(cell, place);
    if (ONE_OPEN_ENTRY.test(cell)) return `[${json(cell, place)}]`;
    const entries = cell.split(separator).map((entry) => entry.trim().replace(BULLET, ""));
    return `[${entries.filter(Boolean).map((entry) => (JSON_ENTRY.test(entry) ? json(entry, place) : text(entry)))}]`;
  };
}

const withoutBrackets = (cell: string): string => (JSON_LIST.test(cell) ? cell : (BRACKETED.exec(cell)?.[1] ?? cell));

/** Names hold neither brackets nor separators. */
function names(separator: RegExp): CellReader {
  const read = list(separator);
  return (cell, place) => read(withoutBrackets(cell), place);
}

const lines = list(/\n/);

/** A term may hold a comma or brackets, so a list on one line is refused rather than split. */
const terms: CellReader = (cell, place) => {
  const isJson = JSON_LIST.test(cell) || JSON_ENTRY.test(cell.replace(BULLET, ""));
  const inner = withoutBrackets(cell);
  if (!isJson && (inner !== cell ? partsOf(inner).length > 1 : !cell.includes("\n") && isClearlyList(cell))) {
    const problem =
      'would be read as one term, commas and brackets included, and so forbid none of its parts. Put each term on a line of its own in the cell, or write JSON: ["one", "two"], or ["one, whole"] for a single term.';
    throw new GatecheckError("bad-case", problem, place);
  }
  return lines(cell, place);
};

const yesOrNo: CellReader = (cell, place) => {
  const word = bareName(cell);
  if (YES.test(word) || NO.test(word)) return String(YES.test(word));
  throw new GatecheckError("bad-case", "must be true, false or empty.", place);
};

const READERS = new Map<string, CellReader>([
  ["required_evidence", lines],
  ["none_of", terms],
  ["tags", names(/[\n,，、]/)],
  ["also_accepted", names(/[\s,，、;/|]/)],
  ["critical", yesOrNo],
  ["step", json],
  ["translations", json],
]);

/** The JSON of a field that is given as text. */
export function cellJson(name: string, cell: string, place: Place): string {
  return READERS.get(name)?.(cell.trim(), place) ?? text(cell);
}

function intendedColumn(name: string, header: readonly string[]): string | undefined {
  if (/^(?:anyof|allof)$/.test(bareName(name))) return "required_evidence";
  const remarked = remarkedField(name);
  // Beside the column itself, or one that does its job, "situation (ja)" is a note.
  const isNote = header.some((each) => each === remarked || (ACTIONS.has(each) && ACTIONS.has(remarked)));
  return intendedName(name, "") ?? (isNote ? undefined : remarked);
}

function refuseNearMiss(name: string, header: readonly string[], place: Place): void {
  const intended = intendedColumn(name, header);
  if (!intended) return;
  const problem = `is a column that would not be checked. Did you mean "${intended}"? If not, rename it.`;
  throw new GatecheckError("bad-suite", problem, { ...place, field: name });
}

/** A row is a case, and an empty cell a field left out. */
export function* tableCases(bytes: Uint8Array, file: string, encoding: string | undefined): Generator<WrittenCase> {
  const { header, line: headerLine, rows } = readTable(bytes, file, encoding, CASES);
  for (const name of header) refuseNearMiss(name, header, { file, line: headerLine });
  const columns = distinctNames(header).map((name) => ({
    name,
    label: `${JSON.stringify(name)}:`,
    known: CASE_FIELDS.includes(name),
  }));
  for (const { cells, line } of rows) {
    const fields: string[] = [];
    const unchecked: string[] = [];
    for (const [index, { name, label, known }] of columns.entries()) {
      const cell = cells[index]?.trim();
      if (!cell) continue;
      fields.push(label + cellJson(name, cell, { file, line, field: name }));
      if (!known) unchecked.push(name);
    }
    const source = `{${fields}}`;
    const value = JSON.parse(source);
    if (value.command && (value.step || value.agent_action)) unchecked.push("command");
    yield { value, source, line, unchecked };
  }
}
