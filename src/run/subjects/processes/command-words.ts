// The words of a command line that may name its program or an input. Nothing is run to find them.
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { placesOfProgram } from "./programs.js";

export const CODE =
  /\.(?:[cm]?[jt]sx?|py[zcw]?|(?:ba|z)?sh|rb|pl|php|lua|go|r|jar|java|wasm|exe|dll|bat|cmd|ps1|rego|awk|jq)$/i;
const LOG = /\.(?:log|pid|lock)$/i;
/** The word before a file that the command writes. */
const WRITES_NEXT = /^(?:>+|tee|-o|(?:--?|\w*_)?(?:\w+-)?(?:log|out|output|trace|cache)(?:[-_]?(?:file|path|to))?)$/i;
/** The word before a program. */
const STARTS_NEXT = /^(?:[|&;]|env|exec|nice|npx|bunx)$/;
/** These run the subject or carry its text. They differ between machines on which the subject is the same. */
const CARRIER =
  /^(?:node|bun|deno|tsx|py|python[\d.]*|uvx?|ruby|perl|php|java|(?:ba|z|da)?sh|pwsh|npm|npx|pnpm|env|cd|cat|tee|echo|printf)(?:\.exe)?$/i;

const TOKEN = /(?:"[^"]*"|'[^']*'|\\ |[^\s"'<>|&;()])+|>+|[<|&;]/g;
const VARIABLE = /\$(\w+)|\$\{(\w+)(?::?[-=?]((?:\$\{\w+\}|[^}])*))?\}|%(\w+)%/g;
/** What a command prints is not known. Where it stands for a folder, that is most likely the current one. */
const PRINTED_FOLDER = /\$\(pwd\)|`pwd`|(?:\$\((?:[^()]|\([^()]*\))*\)|`[^`]*`)(?="?[/}])/g;
/** The same goes for a variable that has no value here. */
const UNKNOWN_FOLDER = /^\$(?:\w+|\{[^}]*\})(?=\/)/;

export interface ShellWord {
  /** As the command line has it. */
  word: string;
  /** It stands for the first of these that exists. */
  paths: string[];
  /** It stands for something installed, as a program that is looked for along PATH does. */
  installed?: true;
}

function expanded(word: string, env: NodeJS.ProcessEnv): string {
  return word.replace(/^~(?=\/)/, homedir()).replace(VARIABLE, (all, bare, braced, otherwise, onWindows) => {
    const value = onWindows ? (env[onWindows] ?? process.env[onWindows]) : env[bare ?? braced];
    return otherwise === undefined ? (value ?? all) : value || expanded(otherwise, env);
  });
}

/** The files that a word may stand for, after the word or the `NAME=` before it. */
function candidates(word: string, before: string, { PYTHONPATH }: NodeJS.ProcessEnv): string[] {
  if (/(?:^|[\\/])node$/.test(before)) return [word, `${word}.js`];
  if (before !== "-m") return [word];
  const module = word.replaceAll(".", "/");
  const roots = [".", ...(PYTHONPATH?.split(delimiter) ?? [])];
  return [word, ...roots.flatMap((root) => [join(root, `${module}.py`), join(root, module, "__main__.py")])];
}

export function* wordsIn(command: string, cwd: string, inherited: NodeJS.ProcessEnv): Generator<ShellWord> {
  let folder = resolve(cwd);
  const env: NodeJS.ProcessEnv = { ...inherited, PWD: folder };
  const expand = (word: string): string => expanded(word, env).replace(UNKNOWN_FOLDER, ".");
  let before = "";
  let startsProgram = true;
  for (const token of command.replace(PRINTED_FOLDER, "$PWD").match(TOKEN) ?? []) {
    const whole = token.replace(/"([^"]*)"|'([^']*)'|\\( )/g, "$1$2$3");
    const [, name = before, word = whole] = /^([\w.-]+)=(.+)$/s.exec(whole) ?? [];
    if (word !== whole && (startsProgram || before === "export")) env[name] = expand(word);
    if (name === "cd") {
      folder = resolve(folder, expand(word));
      env.PWD = folder;
    } else if (!WRITES_NEXT.test(name) || CODE.test(word)) {
      const paths = candidates(word, name, env);
      if (!LOG.test(word)) yield { word, paths: paths.map((path) => resolve(folder, expand(path))) };
      // As in sh -c "node agent.js".
      if (word !== token && /\s/.test(word)) yield* wordsIn(word, folder, env);
    }
    // Variables and flags may stand in front of the program.
    if (word === whole && !whole.startsWith("-")) {
      if (startsProgram && /^\w[\w.-]*$/.test(word) && !CARRIER.test(word))
        yield { word, paths: placesOfProgram(word, folder, env), installed: true };
      startsProgram = STARTS_NEXT.test(word);
    }
    if (before !== "tee" || whole !== "-a") before = whole;
  }
}
