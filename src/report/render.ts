import type { Evidence } from "../evidence/evidence.js";
import type { Content } from "../files/write.js";
import type { Language } from "../verdict.js";

export const REPORT_FORMATS = ["html", "junit", "markdown", "text"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** Only the renderer that is asked for is loaded. */
export async function renderReport(format: ReportFormat, evidence: Evidence, lang: Language): Promise<Content> {
  switch (format) {
    case "html":
      return (await import("./html/page.js")).renderHtml(evidence, lang);
    case "junit":
      return (await import("./junit.js")).renderJunit(evidence, lang);
    case "markdown":
      return (await import("./markdown.js")).renderMarkdown(evidence, lang);
    case "text":
      return (await import("./text.js")).renderText(evidence, { lang });
  }
}
