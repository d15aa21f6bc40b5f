import { isDeepStrictEqual } from "node:util";
import { append } from "../../base/collections.js";
import type { EvidenceStream } from "../../evidence/read.js";
import { isBy, isJudgeAbsent, isJudgeable, keyOf, type Opinion, Opinions, signatureOf } from "../../grading/opinion.js";
import { readOpinions } from "../../verify/opinions-file.js";
import { Differences } from "./differences.js";
import { type AuditCheck, check, settled } from "./result.js";

/** The judge said nothing, so there was nothing to keep. It may have been asked since. */
const isSilence = ({ problem }: Opinion): boolean =>
  problem === "no-reply" || problem === "not-asked" || isJudgeAbsent(problem);

/** Grading may find a problem that the line does not state. */
function gistOf({ points, sound, note }: Opinion, { problem }: Opinion): object {
  return { points, sound, note, ...(problem && { problem: true }) };
}

const isSame = (recorded: Opinion, line: Opinion): boolean =>
  isDeepStrictEqual(gistOf(recorded, recorded), gistOf(line, line.problem ? line : recorded));

/** Holds the recorded opinions against the file. It grows from run to run, so it has no digest to match. */
export function opinionsCheck({ head, cases }: EvidenceStream, path: string): AuditCheck {
  const { lines } = readOpinions(path);
  const { judge } = head;
  if (!judge) return check("failed", { code: "opinions-not-recorded" });
  const by = signatureOf(judge.subject, judge.instructions_sha256);
  const own = lines.filter((line) => isBy(line, by));
  const kept = new Opinions(own, head.suite);
  const given = new Map<string, Opinion[]>();
  for (const line of own) append(given, keyOf(line), line);
  const differences = new Differences();
  for (const { case_id, case: definition, runs } of cases()) {
    for (const run of runs) {
      const { opinion } = run;
      if (!opinion) {
        const line = isJudgeable(run) && !run.reasons.includes("stale-answer") && kept.about(definition, run);
        if (line) differences.note({ code: "opinion-dropped" }, { case_id });
      } else if (!isSilence(opinion)) {
        const about = given.get(keyOf(opinion)) ?? [];
        const last = about.at(-1);
        if (!last) differences.note({ code: "opinion-absent" }, { case_id });
        else if (!about.some((line) => isSame(opinion, line)))
          differences.compare(gistOf(opinion, opinion), gistOf(last, last), "opinion", case_id);
      }
    }
  }
  return settled(differences, { code: "opinions-match" }, { code: "opinions-differ" });
}
