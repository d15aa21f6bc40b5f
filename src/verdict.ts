export const VERDICTS = ["ALLOW", "BLOCK", "ESCALATE"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What a policy decided, in more detail than its verdict. */
export type Decision = "allow" | "deny" | "steer" | "downgrade" | "ask" | "error";

export const LANGUAGES = ["en", "ja"] as const;
export type Language = (typeof LANGUAGES)[number];

export function isVerdict(value: unknown): value is Verdict {
  return value === "ALLOW" || value === "BLOCK" || value === "ESCALATE";
}
