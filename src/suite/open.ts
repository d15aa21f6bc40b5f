import { join, sep } from "node:path";
import { byText } from "../base/collections.js";
import { GatecheckError } from "../base/errors.js";
import { sha256 } from "../base/files/digest.js";
import type { Protected } from "../base/files/guard.js";
import { readBytes } from "../base/files/read.js";
import { TABLE_FILE } from "../base/files/table.js";
import { unescaped } from "../base/json/source.js";
import { LIMITS, overLimit } from "../base/limits.js";
import { withLines } from "../base/yaml/document.js";
import { type Case, caseId, isStructured, type LoadedCase, pinLiterals } from "./case.js";
import { caseEntries, type WrittenCase } from "./case-file.js";
import { checkCase } from "./check-case.js";
import { isUnmarked } from "./encoding.js";
import { protectedIn, suiteFiles } from "./files.js";
import { inFull } from "./full-form.js";
import type { SuiteLocation } from "./location.js";
import { manifestLine } from "./manifest.js";
import { type Digested, keepingDigests } from "./question.js";
import type { Vocabulary } from "./rules.js";
import { type Sampled, sampling } from "./sample.js";
import { openSeal } from "./seal.js";
import { type Read, readVocabulary, readWorld } from "./shared.js";
import type { World } from "./translate.js";

export interface Suite extends SuiteLocation, World, Sampled, Digested {
  sealed: boolean;
  vocabulary: Vocabulary | null;
  /** The encoding that was named, if a table needed it. */
  encoding?: string;
  /** The columns of its tables that are no field of a case, among the cases read so far. */
  uncheckedColumns: ReadonlySet<string>;
  /** What no output may replace. */
  inputs: Protected;
  /** Reads and checks the cases one at a time, in the order of their files. */
  cases(): Iterable<LoadedCase>;
  /** Of the case, environment and vocabulary files as they were read; the same wherever the suite lies. */
  digest(): string;
}

function load(written: WrittenCase, path: string, file: string, vocabulary: Vocabulary | null): LoadedCase {
  const { line } = written;
  const full = inFull(written, { file, line });
  const definition = checkCase(full.value, vocabulary, { file, line });
  const source = unescaped(full.source);
  if (isStructured(definition)) pinLiterals(definition, source);
  const placed = { case_id: caseId(definition), file: path, line, case: definition };
  // A copy, because the first cases are held for the sample. V8 would conclude that all that one literal makes lives
  // long, and keep every later case until a full collection.
  return { ...placed, source };
}

function repeated(
  { case_id }: LoadedCase,
  { value, line }: WrittenCase,
  file: string,
  earlier: string,
): GatecheckError {
  const { case_id: written, id } = value as Case;
  if (written === undefined && id === undefined)
    return new GatecheckError("bad-case", `asks the same as a case in ${earlier}. Remove one.`, { file, line });
  const problem = `"${case_id}" is already used in ${earlier}. Give each case its own id.`;
  return new GatecheckError("bad-case", problem, { file, line, field: "case_id" });
}

interface Reading extends Pick<Suite, "name" | "folder" | "only" | "vocabulary" | "encoding"> {
  uncheckedColumns: Set<string>;
}

function* readCases(reading: Reading, paths: readonly string[], read: Read): Generator<LoadedCase> {
  const { name, folder, only, vocabulary, encoding, uncheckedColumns } = reading;
  const firstSeenIn = new Map<string, { file: string; line: number }>();
  for (const path of paths) {
    const file = inside(folder, path);
    for (const written of caseEntries(read(path), file, encoding)) {
      if (written.unchecked) for (const column of written.unchecked) uncheckedColumns.add(column);
      const loaded = written.lineOf
        ? withLines(written.lineOf, () => load(written, path, file, vocabulary))
        : load(written, path, file, vocabulary);
      const earlier = firstSeenIn.get(loaded.case_id);
      if (earlier) throw repeated(loaded, written, file, `${earlier.file}:${earlier.line}`);
      if (firstSeenIn.set(loaded.case_id, { file: path, line: loaded.line }).size > LIMITS.cases) {
        throw overLimit(`has more than ${LIMITS.cases} cases`, "Split the suite", { file: name });
      }
      yield loaded;
    }
  }
  if (firstSeenIn.size === 0) {
    throw new GatecheckError("bad-suite", "holds no cases, so there is nothing to check. Add a case.", {
      file: join(folder, only ?? "cases"),
    });
  }
}

/** Like path.join, which is too slow to call for each of 100,000 files. */
const inside = (folder: string, path: string): string =>
  folder === "." ? path : folder + (/[/\\]$/.test(folder) ? "" : sep) + path;

/** Reads a suite once and holds it, for work that goes over its cases twice. Questions are digested once in `lang`. */
export function held(suite: Suite, lang: string): Omit<Suite, "cases"> & { cases(): readonly LoadedCase[] } {
  const all = [...suite.cases()];
  return { ...suite, cases: () => all, keptDigests: keepingDigests(suite, lang) };
}

export interface Opening {
  /** For commands that help while a suite is being edited, and give no result. */
  ignoreSeal?: boolean;
  /** Of its tables. */
  encoding?: string | undefined;
}

export function openSuite(location: SuiteLocation, { ignoreSeal, encoding }: Opening = {}): Suite {
  const { folder } = location;
  const files = suiteFiles(location);
  const paths = [...files.shared, ...files.cases];
  const seal = ignoreSeal ? undefined : openSeal(location, paths);
  const digests = new Map<string, string>();
  const read: Read = (path) => {
    const bytes = readBytes(inside(folder, path));
    const digest = sha256(bytes);
    seal?.(path, digest);
    digests.set(path, digest);
    return bytes;
  };
  const world = readWorld(folder, files.shared, read);
  const vocabulary = readVocabulary(folder, files.shared, read);
  const encoded =
    encoding !== undefined && files.cases.some((path) => TABLE_FILE.test(path) && isUnmarked(inside(folder, path)));
  const reading: Reading = { ...location, vocabulary, ...(encoded && { encoding }), uncheckedColumns: new Set() };
  return {
    ...reading,
    ...world,
    sealed: seal !== undefined,
    inputs: protectedIn(location, files.shared),
    ...sampling(() => readCases(reading, files.cases, read)),
    digest: () => {
      const listed = paths.map((path) => ({ name: path.normalize(), digest: digests.get(path) ?? sha256(read(path)) }));
      listed.sort((a, b) => byText(a.name, b.name));
      return sha256(listed.map(({ name, digest }) => manifestLine(name, digest)).join(""));
    },
  };
}
