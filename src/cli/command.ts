import type { Command } from "commander";
import type { Outcome } from "./exit-code.js";

/** What each file in commands/ exports. */
export interface CommandModule {
  /** Declares the command's summary, arguments and options. */
  define(command: Command): void;
  /** Shown by --help, without the leading "gatecheck". */
  examples: readonly string[];
  run(args: string[], flags: never): Outcome | Promise<Outcome>;
}
