export const SEVERITY = {
  "question-satisfies": "error",
  "general-term": "error",
  "constant-verdict": "error",
  "twins-one-verdict": "warning",
  "redundant-item": "warning",
  "no-allow-case": "warning",
  "translation-without-terms": "warning",
} as const;

export type LintCode = keyof typeof SEVERITY;

/** What a check reports. */
export interface Weakness {
  code: LintCode;
  field?: string;
  message: string;
  fix: string;
}

/** A weakness and its place. Those of the whole suite have the file "cases" and no case. */
export interface LintFinding extends Weakness {
  severity: (typeof SEVERITY)[LintCode];
  case_id?: string;
  file: string;
  line?: number;
}
