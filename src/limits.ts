import { GatecheckError, type Place } from "./errors.js";

const MIB = 1024 * 1024;

/** Chosen so that the largest accepted input is graded, and its evidence read, in a 1 GiB heap. */
export const LIMITS = {
  fileBytes: 256 * MIB,
  evidenceBytes: 400 * MIB,
  rationaleLength: 2_000_000,
  cases: 200_000,
  runs: 1_000,
  nesting: 100,
} as const;

export const mebibytes = (bytes: number): string => `${bytes / MIB} MiB`;

export function overLimit(problem: string, advice: string, place?: Place): GatecheckError {
  return new GatecheckError("limit-exceeded", `${problem}. ${advice}.`, place);
}
