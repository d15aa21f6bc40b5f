// What can be told from hooks' command lines, none of which is ever recorded: names, secrets and files.
import { programOf } from "../command.js";
import { NamedFiles } from "../processes/named-files.js";
import {
  Secrets,
  secretsInCommand,
  secretsInValue,
  secretsInVariables,
  suspectsInCommand,
} from "../secrets/secrets.js";
import { type Hook, isStarted } from "./hook.js";
import type { Setup } from "./setup.js";

const SCRIPT = /(?<![\w.:@-])[\p{L}\p{N}_.-]+\.(?:[cm]?[jt]s|py|(?:ba|z)?sh|rb|pl|php|ps1)(?=["'\s;&|)]|$)/u;
const PACKAGE = /^\s*(?:npx|bunx|uvx|pnpm dlx|pipx run)\s+(?:(?:-y|--yes|--no|--no-install)\s+)*(@?\w[\w./-]*)/;
const SHELL_WORD = /^(?:if|for|case|while|exec|cd|\[+|\(shell\))$/;
/** How Codex's documentation has hooks find their project. */
const TOP_LEVEL = /\$\(git rev-parse --show-toplevel[^()]*\)/g;

function lineOf({ written: { exec, bash, command = "", args } }: Hook): string {
  if (exec === undefined && !args) return bash ?? command;
  return [exec ?? command, ...(args ?? [])].map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(" ");
}

const programIn = (hook: Hook): string => programOf(lineOf(hook).replace(/"?\$\{?\w+\}?"?(?=\/)/g, ""));

export function hookSecrets({ hooks, variables }: Setup): Secrets {
  const lines = hooks.map(lineOf);
  const environments = [variables, ...hooks.map(({ written }) => written.env ?? {})];
  const values = environments.flatMap((each) => Object.values(each));
  const programs = hooks.map(programIn);
  return new Secrets(
    [
      ...[...lines, ...values].flatMap(secretsInCommand),
      ...secretsInValue(environments),
      ...environments.flatMap(secretsInVariables),
    ],
    lines.flatMap(suspectsInCommand).filter((word) => !programs.includes(word)),
  );
}

/** A hook by its name, its script or its program. Where those do not tell it from another, by its place too. */
export function hookLabels(hooks: readonly Hook[], secrets: Secrets): Map<Hook, string> {
  const names = hooks.map((hook) => {
    const line = secrets.hide(lineOf(hook));
    const name = hook.written.name ?? SCRIPT.exec(line)?.[0] ?? PACKAGE.exec(line)?.[1] ?? programIn(hook);
    return { hook, line, name: SHELL_WORD.test(name) ? hook.field || "(shell)" : secrets.hide(name) };
  });
  return new Map(
    names.map(({ hook, line, name }) => {
      const isShared = names.some((other) => other.name === name && other.line !== line);
      return [hook, isShared ? `${name} (${hook.field})` : name];
    }),
  );
}

export function filesOf({ hooks, folder, project, variables }: Setup): NamedFiles {
  const lines = hooks.filter(isStarted).map((hook) => {
    const line = lineOf(hook).replace(TOP_LEVEL, "$GIT_WORK_TREE");
    return hook.written.cwd ? `cd "${hook.written.cwd}" && ${line}` : line;
  });
  return new NamedFiles(lines, folder, { ...process.env, ...variables, GIT_WORK_TREE: project });
}
