// Finds what a process has started, also where that has left its process group.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { append } from "../../../base/collections.js";

interface Listed {
  pid: number;
  parent: number;
  /** Whether it was started with a variable of this name. */
  has(mark: string): boolean;
}

/** Empty for a process that has ended meanwhile, or is another user's. */
function procFile(entry: string, name: string): string {
  try {
    return readFileSync(`/proc/${entry}/${name}`, "latin1");
  } catch {
    return "";
  }
}

function statusIn(entry: string): { pid: number; parent: number; started: number } {
  const stat = procFile(entry, "stat");
  // The program's name comes before these fields, and may hold anything.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return { pid: Number.parseInt(stat, 10), parent: Number(fields[1]), started: Number(fields[19]) };
}

/** Small containers have no ps. What is older than this process cannot be its own, and is not looked into. */
function fromProc(): Listed[] {
  const own = statusIn("self");
  // A sandbox may show the /proc of its host, whose ids mean other processes here.
  if (own.pid !== process.pid) return [];
  return readdirSync("/proc").flatMap((entry) => {
    if (!/^\d+$/.test(entry)) return [];
    const { pid, parent, started } = statusIn(entry);
    const has = (mark: string): boolean => procFile(entry, "environ").includes(`${mark}=`);
    return started >= own.started ? { pid, parent, has } : [];
  });
}

function fromPs(): Listed[] {
  const columns = ["-o", "pid=", "-o", "ppid=", "-o", "command="];
  const { stdout } = spawnSync("ps", ["axeww", ...columns], { encoding: "latin1", maxBuffer: 2 ** 28 });
  return Array.from((stdout ?? "").matchAll(/^ *(\d+) +(\d+) (.*)/gm), ([, pid, parent, command = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    has: (mark) => command.includes(` ${mark}=`),
  }));
}

/** All below `roots`. A process whose parent has gone is below none, and is known by the variable `mark` that it inherited. */
export function descendants(roots: readonly number[], mark?: string): number[] {
  if (process.platform === "win32") return [];
  const byParent = new Map<number, number[]>();
  const found = new Set(roots);
  for (const { pid, parent, has } of process.platform === "linux" ? fromProc() : fromPs()) {
    append(byParent, parent, pid);
    if (mark !== undefined && has(mark)) found.add(pid);
  }
  for (const pid of found) for (const child of byParent.get(pid) ?? []) found.add(child);
  return [...found].filter((pid) => !roots.includes(pid));
}
