// How the coding agents differ. docs/hooks.md has the sources, and what none of them confirms.
import { GatecheckError } from "../../../base/errors.js";
import { applyPatch, readByShell, renamed, same, type Tools } from "./call.js";
import type { WrittenHook } from "./hook.js";
import { anchored, claudeMatcher, type Matcher, unanchored } from "./matchers.js";
import { AGENT_NAMES, type AgentName } from "./options.js";
import type { HookFault } from "./outcome.js";
import * as outputs from "./outputs.js";
import * as requests from "./requests.js";

export interface HookEvent {
  name: string;
  /** The agent's own names for Bash, Write and Read. */
  tools: Tools;
  /** It fires for this tool alone. */
  only?: "Bash" | "Read";
  request: requests.Request;
  matcher: Matcher;
  /** What the matcher is held against, where that is not the tool's name. */
  matches?: "command";
  output: outputs.OutputReader;
  /** "with-reason" blocks only where standard error says why. */
  exit2: "blocks" | "with-reason" | "ignored";
  /** A person is asked when a hook says "ask". */
  asks: boolean;
  /** It fires as a person is about to be asked, so that they are asked unless a hook decides. */
  atPrompt?: true;
}

export interface Agent {
  title: string;
  /** The folders in a project or a home that hold its settings. */
  places: readonly string[];
  /** The first is the one that a lone hook is given. */
  events: readonly [HookEvent, ...HookEvent[]];
  /** Whether its settings list hooks in groups under a matcher, one by one, or either way. */
  layout: "groups" | "flat" | "either";
  /** The fields of a hook that it reads, besides type, command and timeout. */
  fields: readonly (keyof WrittenHook)[];
  /** Its settings may have comments. */
  comments?: true;
  /** Its settings' `env` is given to hooks. */
  sharesEnv?: true;
  /** Fields of its settings, with the value by which each switches every hook off. */
  offSwitches: Record<string, boolean>;
  /** Fields of its settings that list hooks which are switched off. */
  offLists?: readonly string[];
  shell: "sh" | "bash";
  /** Where, under the home folder, the hooks of the user's own settings start. Others start in the project. */
  personalFolder?: string;
  /** Variables that hold the project's folder. */
  projectVariables: readonly string[];
  /** It writes the folder into the command line for `$NAME`, quoted, before the shell reads that. */
  writesProjectIn?: true;
  /** A hook has not finished while anything that it started holds its output open. */
  waitsForOutput?: true;
  /** For a hook that sets no timeout. */
  seconds: number;
  timeoutUnit: "s" | "ms";
  inOrder?: true;
  /** The input that a hook hands back is the whole input, so a field that it leaves out is dropped. */
  replacesInput?: true;
  /** JSON decides, whatever the exit code. */
  readsAfterFailure?: true;
  /** Standard error stands in for an empty standard output. */
  readsStderr?: true;
  /** Text that is not JSON is a fault, and not the hook's log. */
  demandsJson?: true;
  /** Takes out of standard output what is not part of the reply. */
  cleanOutput?(stdout: string): string;
  failsClosed(fault: HookFault): boolean;
  /** Silence is a fault in a hook that is set to fail closed. */
  closedNeedsOutput?: true;
}

const CLAUDE_TOOLS: Tools = { Bash: same, Write: same, Read: same };

const CLAUDE: HookEvent = {
  name: "PreToolUse",
  tools: CLAUDE_TOOLS,
  request: requests.claude,
  matcher: claudeMatcher,
  output: outputs.claude,
  exit2: "blocks",
  asks: true,
};

const CODEX: HookEvent = {
  name: "PreToolUse",
  tools: { Bash: same, Write: applyPatch, Read: readByShell },
  request: requests.codex,
  matcher: unanchored,
  output: outputs.codex,
  exit2: "with-reason",
  asks: false,
};

const CURSOR: HookEvent = {
  name: "preToolUse",
  tools: { ...CLAUDE_TOOLS, Bash: renamed("Shell") },
  request: requests.cursor,
  matcher: unanchored,
  output: outputs.cursor,
  exit2: "blocks",
  asks: false,
};

const COPILOT_KEYS = { file_path: "path", content: "file_text" };

const COPILOT: HookEvent = {
  name: "preToolUse",
  tools: { Bash: renamed("bash"), Write: renamed("create", COPILOT_KEYS), Read: renamed("view", COPILOT_KEYS) },
  request: requests.copilot,
  matcher: anchored,
  output: outputs.copilot,
  exit2: "blocks",
  asks: true,
};

const AT_PROMPT = { name: "PermissionRequest", atPrompt: true } as const;

export const AGENTS: Record<AgentName, Agent> = {
  claude: {
    title: "Claude Code",
    places: [".claude"],
    events: [CLAUDE, { ...CLAUDE, ...AT_PROMPT, output: outputs.claudeAtPrompt, exit2: "ignored" }],
    layout: "groups",
    fields: ["args", "if", "async", "asyncRewake", "shell", "onFailure"],
    sharesEnv: true,
    offSwitches: { disableAllHooks: true },
    shell: "sh",
    projectVariables: ["CLAUDE_PROJECT_DIR"],
    seconds: 600,
    timeoutUnit: "s",
    replacesInput: true,
    readsAfterFailure: true,
    failsClosed: () => false,
  },
  codex: {
    title: "Codex",
    places: [".codex"],
    events: [CODEX, { ...CODEX, ...AT_PROMPT, output: outputs.codexAtPrompt }],
    layout: "groups",
    fields: ["async"],
    offSwitches: { "features.hooks": false, "features.codex_hooks": false },
    shell: "bash",
    projectVariables: [],
    waitsForOutput: true,
    seconds: 600,
    timeoutUnit: "s",
    replacesInput: true,
    failsClosed: () => false,
  },
  gemini: {
    title: "Gemini CLI",
    places: [".gemini"],
    events: [
      {
        name: "BeforeTool",
        tools: { Bash: renamed("run_shell_command"), Write: renamed("write_file"), Read: renamed("read_file") },
        request: requests.gemini,
        matcher: unanchored,
        output: outputs.gemini,
        exit2: "with-reason",
        asks: true,
      },
    ],
    layout: "groups",
    fields: ["name", "env"],
    comments: true,
    offSwitches: { "hooksConfig.enabled": false, "hooks.enabled": false },
    offLists: ["hooksConfig.disabled", "hooks.disabled"],
    shell: "bash",
    projectVariables: ["GEMINI_PROJECT_DIR", "CLAUDE_PROJECT_DIR"],
    writesProjectIn: true,
    waitsForOutput: true,
    seconds: 60,
    timeoutUnit: "ms",
    readsAfterFailure: true,
    readsStderr: true,
    failsClosed: ({ kind, status, detail }) => kind === "exit" && Number(status) > 2 && Boolean(detail),
  },
  cursor: {
    title: "Cursor",
    places: [".cursor"],
    events: [
      CURSOR,
      {
        ...CURSOR,
        name: "beforeShellExecution",
        only: "Bash",
        request: requests.cursorShell,
        matches: "command",
        asks: true,
      },
      { ...CURSOR, name: "beforeReadFile", only: "Read", request: requests.cursorRead },
    ],
    layout: "flat",
    fields: ["failClosed"],
    offSwitches: {},
    shell: "bash",
    personalFolder: ".cursor",
    projectVariables: ["CURSOR_PROJECT_DIR", "CLAUDE_PROJECT_DIR"],
    seconds: 60,
    timeoutUnit: "s",
    demandsJson: true,
    failsClosed: ({ kind }) => kind === "unreadable",
    closedNeedsOutput: true,
  },
  copilot: {
    title: "Copilot",
    places: [".github/hooks", ".github/copilot", ".copilot/hooks", ".copilot"],
    events: [
      COPILOT,
      {
        ...COPILOT,
        name: "PreToolUse",
        tools: {
          Bash: renamed("Bash", {}, ["bash"]),
          Write: renamed("Write", COPILOT_KEYS, ["create"]),
          Read: renamed("Read", COPILOT_KEYS, ["view"]),
        },
        request: requests.copilotAsClaude,
        output: outputs.copilotAsClaude,
      },
    ],
    layout: "either",
    fields: ["bash", "powershell", "exec", "args", "cwd", "env", "timeoutSec"],
    offSwitches: { disableAllHooks: true },
    shell: "bash",
    projectVariables: [],
    seconds: 30,
    timeoutUnit: "s",
    inOrder: true,
    cleanOutput: outputs.withoutProgress,
    failsClosed: ({ kind }) => kind === "exit" || kind === "not-started",
  },
};

export function agentName(given: string): AgentName {
  const name = AGENT_NAMES.find((each) => each === String(given).toLowerCase());
  if (name) return name;
  throw new GatecheckError("usage", `--agent must be one of ${AGENT_NAMES.join(", ")}, not "${given}".`);
}

export function eventOf({ title, events }: Agent, name: string): HookEvent {
  const event = events.find((each) => each.name === name);
  if (event) return event;
  const names = events.map((each) => each.name).join(" or ");
  throw new GatecheckError("usage", `--event must be ${names} for ${title}, not "${name}".`);
}
