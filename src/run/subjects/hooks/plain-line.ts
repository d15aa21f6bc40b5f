// A command line that a shell would only cut at its spaces. Starting the shell costs more than the rest of a question.
import type { Agent } from "./agents.js";

const PLAIN = "[\\w./@%+:,=-]+";
const PLAIN_TEXT = new RegExp(`^${PLAIN}$`);
const PLAIN_LINE = new RegExp(`^[\\w./][\\w./-]*(?: +${PLAIN})*$`);
const QUOTED = new RegExp(`"(${PLAIN})"`, "g");
/** No shell sets these by itself. */
const FOLDER = "HOME|\\w+_PROJECT_DIR|CLAUDE_PLUGIN_ROOT";
const VARIABLE = new RegExp(`\\$(?:(${FOLDER})\\b|\\{(${FOLDER})\\})`, "g");

const INTERPRETER = /^(?:node|npx|bunx?|deno|python[\d.]*|uvx?|ruby|perl|php|(?:ba|z)?sh)$/;
/** No keyword or built-in has such a name. */
const FILE = /[-/]/;
/** With these, bash does more than the line says. On some systems, sh is bash. */
const FOR_BASH = /^(?:BASH_|BASHOPTS$|SHELLOPTS$)/;

/** The program and the arguments that the shell would start, if the line leaves no doubt of them. */
export function plainWords(line: string, shell: Agent["shell"], env: NodeJS.ProcessEnv): string[] | undefined {
  if (env.PATH === undefined || Object.keys(env).some((name) => FOR_BASH.test(name))) return undefined;
  const written = line
    .replace(VARIABLE, (variable, bare, braced) => PLAIN_TEXT.exec(env[bare ?? braced] ?? "")?.[0] ?? variable)
    .replace(QUOTED, "$1");
  if (!PLAIN_LINE.test(written)) return undefined;
  const words = written.split(/ +/);
  const [program = ""] = words;
  // The system gives a script with no #! line to sh, where bash would read it itself.
  return INTERPRETER.test(program) || (shell === "sh" && FILE.test(program)) ? words : undefined;
}
