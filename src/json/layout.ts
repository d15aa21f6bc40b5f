import { children, exactJson, stringEnd } from "./source.js";

const WIDTH = 110;

interface Node {
  /** The key with its colon, or nothing in an array. */
  label: string;
  text: string;
}

function nodesOf(text: string): Node[] {
  return Array.from(children(text), (child) => {
    if (text[0] === "[") return { label: "", text: child.text };
    const keyEnd = stringEnd(child.text, 0);
    return {
      label: `${child.text.slice(0, keyEnd)}: `,
      text: child.text.slice(child.text.indexOf(":", keyEnd) + 1).trimStart(),
    };
  });
}

/** Indents JSON text and leaves every literal as written. A value that is short as it stands stays on one line. */
export function indentJson(text: string, margin = ""): string {
  const open = text[0];
  if (open !== "{" && open !== "[") return text;
  if (margin && margin.length + text.length <= WIDTH && !text.includes("\n")) return text;
  const inner = `${margin}  `;
  const lines = nodesOf(text).map((node) => inner + node.label + indentJson(node.text, inner));
  const close = open === "{" ? "}" : "]";
  return lines.length === 0 ? open + close : `${open}\n${lines.join(",\n")}\n${margin}${close}`;
}

export function prettyJson(value: unknown): string {
  return indentJson(exactJson(value));
}

/** The same text for the same JSON, whatever its spacing and escapes. */
export function compactJson(text: string): string {
  if (text[0] === '"') return JSON.stringify(JSON.parse(text));
  if (text[0] !== "{" && text[0] !== "[") return text;
  const inner = nodesOf(text).map(
    (node) => (node.label && `${compactJson(node.label.slice(0, -2))}:`) + compactJson(node.text),
  );
  return text[0] === "{" ? `{${inner.join(",")}}` : `[${inner.join(",")}]`;
}
