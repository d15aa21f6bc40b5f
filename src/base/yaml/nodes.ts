// The library's own values have neither positions nor the text of a scalar, so nodes are built from its events.
import type { AliasEvent, Event, MappingEvent, ScalarEvent, SequenceEvent } from "js-yaml";
import { GatecheckError } from "../errors.js";
import { library } from "../libraries.js";
import { LIMITS, overLimit } from "../limits.js";
import { shorten } from "../text/terminal.js";
import { QUOTE_IT, yamlEvents } from "./events.js";
import { continuesInComment, escapedPath } from "./slips.js";

interface Placed {
  line: number;
  /** In characters, and in levels, with its aliases written out. */
  size: number;
  depth: number;
}
export interface YamlScalar extends Placed {
  kind: "scalar";
  text: string;
  /** Written without quotes, so that it could be a number, a boolean or null. */
  plain: boolean;
  /** Of a block after | or >: its lines before any are folded, and where they start. */
  block?: { typed: string; line: number };
}
export interface YamlList extends Placed {
  kind: "list";
  items: YamlNode[];
}
export interface YamlMap extends Placed {
  kind: "map";
  members: Map<string, YamlNode>;
}
export type YamlNode = YamlScalar | YamlList | YamlMap;

/** YAML would drop the rest of "Ticket #42 is open", and make two entries of [30,000 yen]. */
const CUT_BY_COMMENT = /[ \t]+#[^\s#]/y;
const COMMENT = /[ \t]+#.*/y;
const CUT_BY_COMMA = /(?<=(?<![\d,.])\d{1,3}),\d{3}(?:,\d{3})*(?:(?<=,0\d\d)|(?= ?[^\s\d,.\]}]))/y;
/** From the end of one node to the ":" or "-" that brings in the next. */
const TO_INDICATOR = /(?:[\s'"\]},]|#.*[\r\n])*[:-]/y;
/** What follows "world" in {text: hello, world}. */
const NO_COLON = /\s*[,}]/y;
/** As in "&>/dev/null rm x", which YAML reads as "rm x" with an anchor. */
const SHELL_OPERATOR = /[&<>;|]/;

class Reader {
  private readonly yaml = library("yaml");
  private readonly events: Event[];
  private readonly anchors = new Map<string, YamlNode>();
  private readonly lineEnds = /\r\n?|\n/g;
  private at = 0;
  private line = 0;
  private nextLineStart = 0;
  /** Where the text that has been read ends. */
  private end = 0;
  private repeated = 0;

  constructor(
    private readonly text: string,
    private readonly file: string,
  ) {
    this.events = yamlEvents(text, file);
  }

  *documents(splitLists: boolean): Generator<YamlNode> {
    while (this.at < this.events.length) {
      this.at++;
      if (splitLists && this.events[this.at]?.type === this.yaml.EVENT_SEQUENCE) {
        this.at++;
        while (!this.closes()) yield this.node();
      } else {
        const node = this.node();
        if (node.kind !== "scalar" || node.text) yield node;
      }
      this.at++;
    }
  }

  private refuse(problem: string, field?: string): GatecheckError {
    return new GatecheckError("bad-yaml", problem, { file: this.file, line: this.line || 1, ...(field && { field }) });
  }

  /** Events come in the order of the text. An empty value has no offset, and lies at its ":" or "-". */
  private moveTo(offset: number): number {
    while (offset >= this.nextLineStart) {
      this.line++;
      this.nextLineStart = this.lineEnds.test(this.text) ? this.lineEnds.lastIndex : Number.POSITIVE_INFINITY;
    }
    return this.line || 1;
  }

  private closes(): boolean {
    const closes = this.events[this.at]?.type === this.yaml.EVENT_POP;
    if (closes) this.at++;
    return closes;
  }

  private node(): YamlNode {
    const { EVENT_ALIAS, EVENT_SCALAR, EVENT_SEQUENCE } = this.yaml;
    const event = this.events[this.at++] as AliasEvent | ScalarEvent | SequenceEvent | MappingEvent;
    if (event.type === EVENT_ALIAS) return this.alias(event);
    if (event.tagStart >= 0) {
      this.moveTo(event.tagStart);
      const tag = this.text.slice(event.tagStart, event.tagEnd);
      if (tag !== "!!str") throw this.refuse(`YAML reads ${tag} as a tag, and gatecheck has none. ${QUOTE_IT}`);
    }
    const anchor = event.anchorStart >= 0 ? this.anchor(event) : undefined;
    if (event.type !== EVENT_SCALAR) this.end = event.start;
    const node =
      event.type === EVENT_SCALAR
        ? this.scalar(event)
        : event.type === EVENT_SEQUENCE
          ? this.list(this.moveTo(event.start))
          : this.map(this.moveTo(event.start));
    if (node.depth > LIMITS.nesting)
      throw overLimit(`is nested more than ${LIMITS.nesting} levels deep`, "Flatten it", this.place());
    if (anchor !== undefined) this.anchors.set(anchor, node);
    return node;
  }

  private anchor({ anchorStart, anchorEnd }: ScalarEvent | SequenceEvent | MappingEvent): string {
    const name = this.text.slice(anchorStart, anchorEnd);
    if (!SHELL_OPERATOR.test(name)) return name;
    this.moveTo(anchorStart);
    throw this.refuse(`YAML would take &${name} for an anchor, and drop it. ${QUOTE_IT}`);
  }

  private place(): { file: string; line: number } {
    return { file: this.file, line: this.line };
  }

  private alias({ anchorStart, anchorEnd }: AliasEvent): YamlNode {
    const line = this.moveTo(anchorStart);
    const name = this.text.slice(anchorStart, anchorEnd);
    const node = this.anchors.get(name);
    if (!node) throw this.refuse(`YAML reads *${name} as an alias, and no &${name} ends before it. ${QUOTE_IT}`);
    this.end = anchorEnd;
    this.repeated += node.size;
    if (this.repeated > LIMITS.yamlAliasLength) {
      const problem = `has aliases that repeat more than ${LIMITS.yamlAliasLength} characters`;
      throw overLimit(problem, "Use fewer aliases, or split the file", this.place());
    }
    return { ...node, line };
  }

  private follows(pattern: RegExp, offset: number): boolean {
    pattern.lastIndex = offset;
    return pattern.test(this.text);
  }

  private refuseComment(offset: number): void {
    if (!this.follows(CUT_BY_COMMENT, offset)) return;
    this.moveTo(offset);
    throw this.refuse(`YAML would drop the text from "#" on. ${QUOTE_IT} For a comment, put a space after "#".`);
  }

  private checkPlainEnd(text: string, end: number): void {
    this.refuseComment(end);
    if (this.follows(COMMENT, end) && continuesInComment(text, this.text.slice(end, COMMENT.lastIndex))) {
      this.moveTo(end);
      throw this.refuse(`YAML would drop the text from "#" on. ${QUOTE_IT} Leave any comment outside them.`);
    }
    if (this.follows(CUT_BY_COMMA, end))
      throw this.refuse(`YAML would split this number at its comma. ${QUOTE_IT} For two entries, add a space.`);
  }

  private checkEscapes(typed: string): void {
    const path = typed.includes("\\") && escapedPath(typed);
    if (!path) return;
    const cause = `In double quotes, YAML would read the backslash in ${shorten(path, 40)} as an escape, such as a tab.`;
    throw this.refuse(`${cause} ${QUOTE_IT} If you mean the escape, write it by number, such as \\x09 or \\x0A.`);
  }

  /** "channel: #general" has an empty value, with no offset of its own. */
  private checkEmpty(): void {
    if (!this.follows(TO_INDICATOR, this.end)) return;
    this.end = TO_INDICATOR.lastIndex;
    this.moveTo(this.end - 1);
    this.refuseComment(this.end);
  }

  private scalar(event: ScalarEvent): YamlScalar {
    const { SCALAR_STYLE } = this.yaml;
    const { style, valueStart, valueEnd } = event;
    const text = this.yaml.getScalarValue(this.text, event);
    const unquoted = style === SCALAR_STYLE.PLAIN;
    if (unquoted && !text) this.checkEmpty();
    else this.end = valueEnd;
    const line = this.moveTo(valueStart);
    const plain = unquoted && event.tagStart < 0;
    const node: YamlScalar = { kind: "scalar", line, size: text.length + 3, depth: 0, text, plain };
    if (unquoted) {
      if (text && this.text[valueEnd] !== "\n") this.checkPlainEnd(text, valueEnd);
    } else if (style === SCALAR_STYLE.DOUBLE_QUOTED) this.checkEscapes(this.text.slice(valueStart, valueEnd));
    else if (style !== SCALAR_STYLE.SINGLE_QUOTED) node.block = { typed: this.text.slice(valueStart, valueEnd), line };
    return node;
  }

  private list(line: number): YamlList {
    const list: YamlList = { kind: "list", line, size: 3, depth: 1, items: [] };
    while (!this.closes()) list.items.push(this.within(list));
    return list;
  }

  private within(parent: Placed): YamlNode {
    const node = this.node();
    parent.size += node.size;
    parent.depth = Math.max(parent.depth, node.depth + 1);
    return node;
  }

  private map(line: number): YamlMap {
    const map: YamlMap = { kind: "map", line, size: 3, depth: 1, members: new Map() };
    let merged: YamlNode | undefined;
    while (!this.closes()) {
      const key = this.within(map);
      if (key.kind !== "scalar") throw this.refuse(`YAML reads the brackets here as a key. ${QUOTE_IT}`);
      if (this.text[this.end] !== ":" && this.follows(NO_COLON, this.end))
        throw this.refuse(`YAML would take "${shorten(key.text, 40)}" as a key with no value. ${QUOTE_IT}`);
      const merges = key.plain && key.text === "<<";
      if (merges ? merged : map.members.has(key.text))
        throw this.refuse('is given twice. Keep one, or start a new entry with "- ".', key.text);
      const value = this.within(map);
      value.line = key.line;
      if (merges) merged = value;
      else map.members.set(key.text, value);
    }
    for (const source of merged?.kind === "list" ? merged.items : merged ? [merged] : []) {
      if (source.kind !== "map") throw this.refuse("takes an alias of a mapping, or a list of them.", "<<");
      for (const [key, value] of source.members) if (!map.members.has(key)) map.members.set(key, value);
    }
    return map;
  }
}

/** Each document that is not empty. With `splitLists`, one that is a list gives its entries, one at a time. */
export function yamlNodes(text: string, file: string, { splitLists = false } = {}): Iterable<YamlNode> {
  return new Reader(text, file).documents(splitLists);
}
