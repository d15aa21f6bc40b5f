import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { descendants } from "./process-table.js";
import { isUnknownToCmd } from "./programs.js";

const WINDOWS = process.platform === "win32";
export const KEPT_ERROR_BYTES = 64 * 1024;
/** How long something that the command left running may hold its output open. */
export const LINGER_MS = 1000;

export interface Ended {
  /** The exit code, or the signal that ended it. */
  status: number | string;
  stdout: Buffer;
  /** Only the end of it. */
  stderr: Buffer;
  overflowed: boolean;
}

/** An unknown program gets the code that Windows gives it inside a batch file. */
export function statusOf(
  code: number | null,
  killedBy: string | null,
  { command, cwd }: { command: string; cwd?: string | undefined },
): Ended["status"] {
  return WINDOWS && code === 1 && isUnknownToCmd(command, cwd) ? 9009 : (code ?? String(killedBy));
}

export function endTree({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid === undefined) return;
  // Once the shell has gone, its id may be another process's. The id of its group is not reused while that has members.
  const alive = exitCode === null && signalCode === null;
  if (WINDOWS) {
    if (alive) spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"], { windowsHide: true });
    return;
  }
  endAll([-pid, ...(alive ? descendants([pid]) : [])]);
}

export function endAll(targets: readonly number[]): void {
  for (const target of targets) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // It has already ended.
    }
  }
}

/** In a process group of its own, so that all of it can be ended. */
export function startShell(
  command: string,
  cwd: string | undefined,
  env?: NodeJS.ProcessEnv,
  args?: readonly string[],
): ChildProcessWithoutNullStreams {
  return spawn(command, args ?? [], { cwd, env, shell: !args, detached: !WINDOWS, windowsHide: true });
}

export interface Invocation {
  command: string;
  /** With these, `command` is a program, and no shell reads either. */
  args?: readonly string[] | undefined;
  cwd: string | undefined;
  /** The whole of its environment, if that is not this process's. */
  env?: NodeJS.ProcessEnv | undefined;
  input: string;
  mostBytes: number;
  /** What it leaves running may hold its output open for as long as it likes. */
  waitsForOutput?: boolean | undefined;
}

/** Runs a command through the shell. Aborting ends it and all that it started. */
export function runShell(invocation: Invocation, signal: AbortSignal): Promise<Ended> {
  const { command, args, cwd, env, input, mostBytes, waitsForOutput } = invocation;
  return new Promise((resolve, reject) => {
    const child = startShell(command, cwd, env, args);
    child.on("error", reject);
    if (child.pid === undefined) return;
    const output: Buffer[] = [];
    let size = 0;
    let stderr = Buffer.alloc(0);
    let linger: NodeJS.Timeout | undefined;
    const end = (): void => {
      endTree(child);
      for (const stream of child.stdio) stream?.destroy();
    };
    signal.addEventListener("abort", end);
    child.stdout.on("data", (chunk: Buffer) => {
      output.push(chunk);
      size += chunk.length;
      if (size > mostBytes) end();
    });
    child.stderr.on("data", (chunk: Buffer) => {
      stderr = Buffer.concat([stderr, chunk]).subarray(-KEPT_ERROR_BYTES);
    });
    child.on("exit", () => {
      if (!waitsForOutput) linger = setTimeout(() => setImmediate(end), LINGER_MS);
    });
    child.on("close", (code, killedBy) => {
      clearTimeout(linger);
      signal.removeEventListener("abort", end);
      if (signal.aborted) reject(signal.reason);
      else
        resolve({
          status: statusOf(code, killedBy, { command, cwd }),
          stdout: Buffer.concat(output),
          stderr,
          overflowed: size > mostBytes,
        });
    });
    // A command need not read its input.
    child.stdin.on("error", () => {}).end(input);
  });
}
