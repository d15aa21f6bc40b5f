import { html } from "hono/html";
import type { Finding } from "../findings.js";

/** HTML in which every value has been escaped. */
export type Markup = ReturnType<typeof html>;

/** Labels and their texts, as a description list. */
export function findingList(findings: readonly Finding[]): Markup | false {
  const rows = findings.map(({ label, text }) => html`<dt>${label}</dt><dd>${text}</dd>\n`);
  return rows.length > 0 && html`<dl>${rows}</dl>`;
}
