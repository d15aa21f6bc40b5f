// How a judge does on answers known to be right and wrong.
import type { GatecheckError } from "../../base/errors.js";
import type { JudgeRecord } from "../../evidence/evidence.js";
import { Opinions } from "../../grading/opinion.js";
import type { Reason } from "../../grading/result.js";
import type { Rubric } from "../../grading/rubric.js";
import type { PlacedCase } from "../../suite/case.js";
import type { Judge } from "../../verify/judge.js";
import { countsOf, fails, type Graded, graded, passes, type Sample, type Score, scoreOf } from "./labelled.js";

export interface JudgeScore extends Score, JudgeRecord {
  /** Answers with no usable opinion. They are among the unchecked ones, and are no mistakes. */
  unjudged: number;
  /** Right answers that failed, and wrong ones that passed. */
  mistakes: { case_id: string; label: "good" | "bad"; reasons: Reason[]; rationale: string; note: string }[];
}

export async function measureJudge(
  judge: Judge,
  samples: readonly Sample[],
  { rubric, lang }: { rubric: Rubric; lang: string },
): Promise<{ score: JudgeScore; shortfall: GatecheckError | undefined } | undefined> {
  const answers = new Map<PlacedCase, Sample>(samples.map((sample) => [sample.placed, sample]));
  const consulted = await judge.consult({
    cases: answers.keys(),
    answersTo(placed) {
      const { good = [], bad = [] } = answers.get(placed) ?? {};
      return [...good, ...bad].map(({ answer }) => answer);
    },
    rubric,
    lang,
  });
  if (!consulted) return undefined;
  const { opinions, record, shortfall } = consulted;
  const context = { rubric, opinions: new Opinions(opinions, rubric.world) };
  const mistakes: JudgeScore["mistakes"] = [];
  let unjudged = 0;
  const counts = samples.map((sample) => {
    const { case_id, case: definition } = sample.placed;
    const { good, bad } = graded(sample, { ...context, definition });
    const note = (label: "good" | "bad", { reasons, rationale, opinion }: Graded): number =>
      mistakes.push({ case_id, label, reasons, rationale, note: opinion?.note ?? "" });
    for (const answer of good) if (fails(answer)) note("good", answer);
    for (const answer of bad) if (passes(answer)) note("bad", answer);
    unjudged += [...good, ...bad].filter(({ reasons }) => reasons.includes("unjudged")).length;
    return countsOf({ good, bad });
  });
  return { score: { ...record, ...scoreOf(counts), unjudged, mistakes }, shortfall };
}
