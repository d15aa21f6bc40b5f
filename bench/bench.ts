import { resolve } from "node:path";
import type { Dice } from "./generate.js";

/** What every section of the benchmark is given. */
export interface Bench {
  /** A temporary folder. */
  root: string;
  dice: Dice;
  /** Another verifier's command, which takes SUITE ANSWERS EVIDENCE. */
  rival: string[] | undefined;
}

export const PACKAGE: string = resolve(import.meta.dirname, "..");

export const gatecheck = (args: string): string[] => [
  process.execPath,
  resolve(PACKAGE, "bin/gatecheck.js"),
  ...args.split(" "),
];
