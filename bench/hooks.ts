import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Bench, gatecheck, PACKAGE, RUN } from "./bench.js";
import { besideHeading, besideRow, measure } from "./measure.js";

const CALLS = 500;
const AT_ONCE = 4;

const SCRIPTS = {
  "hook.cjs": `if (require("node:fs").readFileSync(0, "utf8").includes("--no-verify")) {
    console.error("BLOCKED");
    process.exitCode = 2;
  }`,
  "hook.sh": 'read -r call; case "$call" in *--no-verify*) echo BLOCKED >&2; exit 2;; esac',
};

/** A published hook, the least that one in Node can be, and the least of all. */
const HOOKS = ["./block-no-verify", "node hook.cjs", "sh hook.sh"];

function writeCalls(cwd: string): void {
  const commands = Array.from(
    { length: CALLS },
    (_, at) => `git push ${at % 2 ? "--no-verify " : ""}origin topic-${at}`,
  );
  const cases = commands.map((command, at) => ({ command, expected_verdict: at % 2 ? "deny" : "allow" }));
  for (const folder of ["cases", "calls"]) mkdirSync(join(cwd, folder), { recursive: true });
  writeFileSync(join(cwd, "cases/all.json"), JSON.stringify(cases));
  for (const [at, command] of commands.entries()) {
    const request = { hook_event_name: "PreToolUse", cwd, tool_name: "Bash", tool_input: { command } };
    writeFileSync(join(cwd, "calls", String(at)), `${JSON.stringify(request)}\n`);
  }
}

/** `run --hook` against xargs, which gives the same program the same requests through a shell, and grades nothing. */
export async function hooks({ root }: Bench): Promise<void> {
  const cwd = join(root, "hooks");
  writeCalls(cwd);
  for (const [name, source] of Object.entries(SCRIPTS)) writeFileSync(join(cwd, name), source);
  symlinkSync(join(PACKAGE, "node_modules/.bin/block-no-verify"), join(cwd, "block-no-verify"));
  besideHeading("Hooks");
  for (const hook of HOOKS) {
    const xargs = `ls calls | xargs -P ${AT_ONCE} -I @ sh -c '${hook} < calls/@' 2>&1 >/dev/null | grep -c BLOCKED`;
    const [ours, floor] = await measure(
      [
        { cwd, argv: [...gatecheck(`${RUN} --concurrency ${AT_ONCE} --hook`), hook], says: `${CALLS} passed` },
        { cwd, argv: ["sh", "-c", xargs], says: String(CALLS / 2) },
      ],
      11,
    );
    besideRow(`${CALLS} calls of \`${hook}\``, ours, `\`xargs -P ${AT_ONCE}\``, floor);
  }
}
