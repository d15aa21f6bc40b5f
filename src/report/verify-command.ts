import { STDIN } from "../base/files/read.js";
import { quotePath } from "../base/text/shell.js";
import type { EvidenceHead } from "../evidence/evidence.js";
import { LIST_SEPARATOR } from "../suite/select.js";
import { percentOf } from "./wording.js";

/** For a flag that takes a list, and trims its entries. Without the space, a leading "-" would be quoted as a path's. */
const listOf = (entries: readonly string[] = []): string[] => [entries.join(",").replace(/^-/, " -")];

/**
 * The command that grades the same answers in the same way, for `--review` to be added to. There is none where the
 * answers are in no file, where `run` did something that `verify` would leave out, or where no flag can name a case.
 */
export function verifyCommand({
  suite,
  answers,
  options,
  baseline,
  judge,
  coverage,
}: EvidenceHead): string | undefined {
  const { selection, min_pass_rate } = options;
  const inFiles = answers.every(({ path }) => path !== STDIN && !/^\(.*\)$/.test(path));
  const hasComma = [selection?.cases, selection?.tags].some((names) =>
    names?.some((name) => LIST_SEPARATOR.test(name)),
  );
  if (!inFiles || hasComma || selection?.shard || coverage?.mutants || (judge && !judge.file)) return undefined;
  const valued = {
    "--suite": [suite.path],
    "--answers": answers.map(({ path }) => path),
    "--lang": [options.lang !== "en" && options.lang],
    "--case": listOf(selection?.cases),
    "--tag": listOf(selection?.tags),
    "--encoding": [options.encoding ?? suite.encoding],
    "--map-verdict": listOf(Object.entries(options.map_verdict).map((pair) => pair.join("="))),
    "--min-pass-rate": [min_pass_rate < 1 && `${percentOf(min_pass_rate)}%`],
    "--opinions": [judge?.file],
    "--baseline": [baseline?.path],
  };
  const flags = Object.entries(valued).flatMap(([flag, values]) => {
    const given = values.flatMap((value) => (value ? [quotePath(value)] : []));
    return given.length > 0 ? [flag, ...given] : [];
  });
  const switches = [
    options.any_evidence && "--any-evidence",
    options.strict && "--strict",
    options.verdict_only && "--verdict-only",
  ];
  return ["gatecheck verify", ...flags, ...switches.filter(Boolean)].join(" ");
}

/** Where there is no such command: what the original one needs besides, if its opinions are not to be lost or asked again. */
export const opinionsFlag = ({ judge }: EvidenceHead): string | undefined =>
  judge?.file && `--opinions ${quotePath(judge.file)}`;
