// One hook of an agent's settings, ready to be started.
import { resolve } from "node:path";
import { quote } from "shell-quote";
import type { Agent, HookEvent } from "./agents.js";

/** As the settings hold it; schemas/hook-list.schema.json checks the types. */
export interface WrittenHook {
  type?: string;
  name?: string;
  command?: string;
  bash?: string;
  powershell?: string;
  exec?: string;
  args?: string[];
  shell?: string;
  if?: string;
  async?: boolean;
  asyncRewake?: boolean;
  cwd?: string;
  env?: Record<string, string>;
  timeout?: number;
  timeoutSec?: number;
  onFailure?: string;
  failClosed?: boolean;
}

export interface Launch {
  /** A line for the shell; or, with `args`, a program. */
  command: string;
  args: string[] | undefined;
  cwd: string;
  env: NodeJS.ProcessEnv;
  seconds: number;
}

/** Why a hook is not started. The agent would start one that is "untested". */
export type Idle = "untested" | "background" | "switched-off" | "bad-matcher";

export interface Hook {
  /** Its place in the settings, such as hooks.PreToolUse[0].hooks[1]. */
  field: string;
  event: HookEvent;
  written: WrittenHook;
  matches(text: string): boolean;
  inOrder: boolean;
  launch: Launch | Idle;
}

/** Where hooks run. */
export interface Surroundings {
  agent: Agent;
  /** The folder that hooks are told the agent works in. */
  project: string;
  /** The folder that they start in. */
  folder: string;
  /** What the agent adds to their environment. */
  variables: Record<string, string>;
}

/** A longer delay overflows a timer. */
const LONGEST_SECONDS = 2_000_000;

const expanded = (text: string, pattern: RegExp, values: NodeJS.ProcessEnv): string =>
  text.replace(pattern, (whole, name: string) => (Object.hasOwn(values, name) ? String(values[name]) : whole));

function lineFor(command: string, { agent, project }: Surroundings): string {
  if (!agent.writesProjectIn || process.platform === "win32") return command;
  return agent.projectVariables.reduce((line, name) => line.replaceAll(`$${name}`, () => quote([project])), command);
}

export function launchOf(command: string, written: WrittenHook, surroundings: Surroundings): Launch {
  const { agent, folder, variables } = surroundings;
  const { args, cwd = ".", timeout, timeoutSec } = written;
  const inherited = { ...process.env, ...variables };
  const own = Object.entries(written.env ?? {}).map(([name, value]) => [
    name,
    expanded(value, /\$\{?(\w+)\}?/g, inherited),
  ]);
  const withFolders = (text: string): string => expanded(text, /\$\{(\w+)\}/g, variables);
  const seconds = timeoutSec ?? (timeout && timeout / (agent.timeoutUnit === "ms" ? 1000 : 1)) ?? agent.seconds;
  const direct = args !== undefined || written.exec !== undefined;
  return {
    command: direct ? withFolders(command) : lineFor(command, surroundings),
    args: direct ? (args ?? []).map(withFolders) : undefined,
    cwd: resolve(folder, cwd),
    env: { ...inherited, ...Object.fromEntries(own) },
    seconds: Math.min(seconds, LONGEST_SECONDS),
  };
}

export const isStarted = (hook: Hook): hook is Hook & { launch: Launch } => typeof hook.launch !== "string";

export const isClosed = ({ onFailure, failClosed }: WrittenHook): boolean =>
  onFailure === "block" || failClosed === true;
