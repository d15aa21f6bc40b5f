export type Paint = Record<"good" | "bad" | "warn" | "strong" | "faint", (text: string) => string>;

const same = (text: string): string => text;

export const PLAIN: Paint = { good: same, bad: same, warn: same, strong: same, faint: same };
