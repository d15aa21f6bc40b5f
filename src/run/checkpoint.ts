import { randomBytes } from "node:crypto";
import { closeSync, fstatSync, fsyncSync, mkdirSync, openSync, rmSync, statSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { GatecheckError } from "../base/errors.js";
import type { Lock } from "../base/files/lock.js";
import { unwritable, writeAll } from "../base/files/write.js";
import { LIMITS, mebibytes, overLimit } from "../base/limits.js";
import { timestamp } from "../evidence/evidence.js";

export function newFileName(contents: "answers" | "opinions"): string {
  return `gatecheck-${contents}-${timestamp().replace(/[-:]/g, "")}-${randomBytes(3).toString("hex")}.jsonl`;
}

/** The size of an answers file, or undefined if there is none yet. */
export function sizeOf(file: string): number | undefined {
  try {
    const found = statSync(file, { throwIfNoEntry: false });
    if (!found || found.isFile()) return found?.size;
  } catch (error) {
    throw unwritable(file, error);
  }
  throw new GatecheckError(
    "unwritable-output",
    "is not an ordinary file. What is saved there is read back to be graded.",
    {
      file,
    },
  );
}

/** Whatever another process has put there meanwhile stays. */
export function startEmpty(file: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    closeSync(openSync(file, "a"));
  } catch (error) {
    throw unwritable(file, error);
  }
}

/** Where the lines of a run's answers go. */
export interface Store {
  write(lines: string): void;
  close(): void;
}

/** For answers that cost nothing to get again. */
export class Unsaved implements Store {
  private readonly pieces: Buffer[] = [];

  write(lines: string): void {
    this.pieces.push(Buffer.from(lines));
  }

  close(): void {}

  bytes(): Buffer {
    return Buffer.concat(this.pieces);
  }
}

/** The answers file, appended to as answers arrive. */
export class Checkpoint implements Store {
  readonly file: string;
  private readonly lock: Lock | undefined;
  private descriptor: number;
  /** It still holds what the first line is to replace. */
  private outdated: boolean;
  private readonly created: boolean;
  private size: number;
  private failure: Error | undefined;

  /**
   * Keeps the first `keptBytes` of the file. If they are `unended`, they get their line end.
   * If none are kept, the file stays as it is until there is a line to replace it with.
   */
  constructor(file: string, keptBytes: number, unended: boolean, lock?: Lock) {
    this.file = file;
    this.lock = lock;
    this.created = sizeOf(file) === undefined;
    this.outdated = !this.created && keptBytes === 0;
    this.size = keptBytes;
    try {
      mkdirSync(dirname(file), { recursive: true });
      // Windows cannot shorten a file that is open for appending.
      if (keptBytes > 0) truncateSync(file, keptBytes);
      this.descriptor = openSync(file, "a");
    } catch (error) {
      throw unwritable(file, error);
    }
    if (unended) this.write("\n");
  }

  /** No line was kept, and none has been written. */
  get isEmpty(): boolean {
    return this.size === 0;
  }

  /** Hands the lines to the operating system, where they outlive this process. */
  write(lines: string): void {
    if (this.failure) throw this.failure;
    if (!lines) return;
    this.lock?.check();
    const bytes = Buffer.from(lines);
    this.size += bytes.length;
    if (this.size > LIMITS.fileBytes) {
      const problem = `would grow past ${mebibytes(LIMITS.fileBytes)}`;
      throw overLimit(problem, "Split the run with --shard", { file: this.file });
    }
    try {
      if (this.outdated) {
        const emptied = openSync(this.file, "w");
        closeSync(this.descriptor);
        this.descriptor = emptied;
        this.outdated = false;
      }
      writeAll(this.descriptor, [bytes]);
    } catch (error) {
      // After a line that was written in part, another would bury the tear in the middle of the file.
      this.failure = unwritable(this.file, error);
      throw this.failure;
    }
  }

  /** A file that this run made, and that got no answer, is not left behind. */
  close(): void {
    try {
      fsyncSync(this.descriptor);
      const empty = fstatSync(this.descriptor).size === 0;
      closeSync(this.descriptor);
      if (empty && this.created) rmSync(this.file, { force: true });
    } catch (error) {
      throw unwritable(this.file, error);
    }
  }
}
