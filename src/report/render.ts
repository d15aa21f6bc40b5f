import type { Evidence } from "../evidence/evidence.js";
import type { Content } from "../files/write.js";
import type { Language } from "../verdict.js";

export const REPORT_FORMATS = ["html", "junit", "markdown", "text"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export async function renderReport(format: ReportFormat, evidence: Evidence, lang: Language): Promise<Content> {
  if (format !== "text") throw new Error(`No renderer for ${format}`);
  return (await import("./text.js")).renderText(evidence, { lang });
}
