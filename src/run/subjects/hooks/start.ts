// Starts one hook. All that it is given of a case is text on its standard input.
import { systemCause, systemCode } from "../../../base/files/system-error.js";
import { type Invocation, runShell } from "../processes/process.js";
import { LONGEST_REPLY_BYTES } from "../replies/reply.js";
import { NoAnswer } from "../subject.js";
import { inTime } from "../time-limit.js";
import type { Agent } from "./agents.js";
import type { Launch } from "./hook.js";
import type { HookFault, Printed } from "./outcome.js";

/** These are the hook's own fault. Any other, such as a lack of memory, says nothing of what the agent would do. */
const UNSTARTABLE: readonly unknown[] = ["ENOENT", "EACCES", "ENOTDIR", "ENOEXEC"];

function invocationOf({ command, args }: Launch, { shell }: Agent): Pick<Invocation, "command" | "args"> {
  if (args || process.platform === "win32") return { command, args };
  // Node's pipes are sockets, on which bash would read this machine's ~/.bashrc.
  return shell === "sh" ? { command } : { command: shell, args: ["--norc", "-c", command] };
}

async function printedBy(invocation: Invocation, signal: AbortSignal): Promise<Printed | HookFault> {
  const ended = await runShell(invocation, signal).catch((error): HookFault => {
    signal.throwIfAborted();
    if (UNSTARTABLE.includes(systemCode(error))) return { kind: "not-started", detail: systemCause(error) };
    throw new NoAnswer(`a hook could not be started: ${systemCode(error) ?? "it is not a valid command"}`, "retry");
  });
  if ("kind" in ended) return ended;
  const { status, stdout, stderr, overflowed } = ended;
  if (overflowed) throw new NoAnswer(`a hook printed more than ${LONGEST_REPLY_BYTES} bytes`, "skip");
  // As the agents do, it reads UTF-8 and replaces what is not.
  return { status, stdout: stdout.toString(), stderr: stderr.toString() };
}

export function start(
  launch: Launch,
  agent: Agent,
  { input, traceparent }: { input: string; traceparent: string },
  signal: AbortSignal,
): Promise<Printed | HookFault> {
  const { cwd, seconds } = launch;
  const env = { ...launch.env, TRACEPARENT: traceparent };
  const { waitsForOutput } = agent;
  const invocation = {
    cwd,
    env,
    input,
    waitsForOutput,
    mostBytes: LONGEST_REPLY_BYTES,
    ...invocationOf(launch, agent),
  };
  const late = (): HookFault => ({ kind: "timeout", detail: String(seconds) });
  return inTime((limit) => printedBy(invocation, limit), seconds, late, signal);
}
