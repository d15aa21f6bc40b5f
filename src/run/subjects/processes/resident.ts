// One process that is asked again and again, a question at a time.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { systemCause } from "../../../base/files/system-error.js";
import { LONGEST_REPLY_BYTES } from "../replies/reply.js";
import { NoAnswer } from "../subject.js";
import { untilAborted } from "../time-limit.js";
import { type Ended, endAll, endTree, KEPT_ERROR_BYTES, LINGER_MS, startShell, statusOf } from "./process.js";
import { descendants } from "./process-table.js";

const LINE_END = 0x0a;
const NOTHING = Buffer.alloc(0);
/** From the end of its input, for a program to save its logs and traces. */
const GRACE_MS = 2000;

/** The reply in a line of output, or undefined for a line that is only a log. */
type Sieve = (line: Buffer) => string | undefined;

interface Waiting {
  sieve: Sieve;
  resolve(outcome: string | Ended): void;
  reject(error: unknown): void;
}

interface Listeners {
  /** For each line that was not taken as a reply. */
  onOther(line: Buffer): void;
  onGone(): void;
}

export class Resident {
  /** It takes no more questions. */
  ended = false;
  private readonly child: ChildProcessWithoutNullStreams;
  readonly gone: Promise<void>;
  private readonly onOther: Listeners["onOther"];
  private waiting: Waiting | undefined;
  /** The line that is still being written. */
  private unended: Buffer[] = [];
  private unendedBytes = 0;
  private stderr = NOTHING;

  /** `mark` names a variable that it is given, by which all that it starts can be found. */
  constructor(
    { command, cwd }: { command: string; cwd?: string | undefined },
    mark: string,
    { onOther, onGone }: Listeners,
  ) {
    this.onOther = onOther;
    // Python holds its output back when that is a pipe.
    const child = startShell(command, cwd, { PYTHONUNBUFFERED: "1", ...process.env, [mark]: "1" });
    this.child = child;
    let linger: NodeJS.Timeout | undefined;
    child.on("error", (error) => {
      this.ended = true;
      this.take()?.reject(new NoAnswer(`the command could not be started: ${systemCause(error)}`, "retry"));
    });
    child.on("exit", () => {
      this.ended = true;
      // What it left running holds its output open, and has no more to do.
      endTree(child);
      linger = setTimeout(() => this.kill(), LINGER_MS);
    });
    this.gone = new Promise((resolve) => {
      child.on("close", (code, killedBy) => {
        clearTimeout(linger);
        this.endLine(NOTHING);
        this.take()?.resolve({
          status: statusOf(code, killedBy, { command, cwd }),
          stdout: NOTHING,
          stderr: this.stderr,
          overflowed: false,
        });
        onGone();
        resolve();
      });
    });
    child.stdin?.on("error", () => {});
    child.stdout?.on("data", (chunk: Buffer) => this.read(chunk));
    child.stderr?.on("data", (chunk: Buffer) => {
      this.stderr = Buffer.concat([this.stderr, chunk]).subarray(-KEPT_ERROR_BYTES);
    });
  }

  /** The reply, or how the process ended without one. Aborting ends it, so a late reply has nowhere to arrive. */
  ask(line: string, signal: AbortSignal, sieve: Sieve): Promise<string | Ended> {
    this.stderr = NOTHING;
    const outcome = new Promise<string | Ended>((resolve, reject) => {
      this.waiting = { sieve, resolve, reject };
    });
    this.child.stdin?.write(line);
    return untilAborted(outcome, signal, () => this.kill());
  }

  kill(): void {
    this.ended = true;
    endTree(this.child);
    for (const stream of this.child.stdio ?? []) stream?.destroy();
  }

  /** Ends their input, and after a short while whatever is left of them and of all that they started. */
  static async dismiss(residents: readonly Resident[], mark: string): Promise<void> {
    const running = residents.filter(({ ended }) => !ended);
    const started = descendants(running.flatMap(({ child }) => child.pid ?? []));
    for (const { child } of running) child.stdin.end();
    const overdue = setTimeout(() => {
      for (const resident of running) resident.kill();
    }, GRACE_MS);
    await Promise.all(residents.map(({ gone }) => gone));
    clearTimeout(overdue);
    endAll([...started, ...descendants([], mark)]);
  }

  /** For when there is no time to dismiss them. */
  static killAll(residents: Iterable<Resident>, mark: string): void {
    for (const resident of residents) resident.kill();
    endAll(descendants([], mark));
  }

  private take(): Waiting | undefined {
    const { waiting } = this;
    this.waiting = undefined;
    return waiting;
  }

  private read(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(LINE_END); end >= 0; end = chunk.indexOf(LINE_END, start)) {
      this.endLine(chunk.subarray(start, end));
      start = end + 1;
    }
    if (start === chunk.length) return;
    this.unended.push(chunk.subarray(start));
    this.unendedBytes += chunk.length - start;
    if (this.unendedBytes <= LONGEST_REPLY_BYTES) return;
    this.kill();
    this.take()?.resolve({ status: 0, stdout: Buffer.concat(this.unended), stderr: NOTHING, overflowed: true });
  }

  private endLine(end: Buffer): void {
    const line = this.unendedBytes === 0 ? end : Buffer.concat([...this.unended, end]);
    this.unended = [];
    this.unendedBytes = 0;
    try {
      const reply = this.waiting?.sieve(line);
      if (reply === undefined) this.onOther(line);
      else this.take()?.resolve(reply);
    } catch (error) {
      this.kill();
      this.take()?.reject(error);
    }
  }
}
