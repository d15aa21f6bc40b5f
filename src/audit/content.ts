// The checks on what the evidence says, as opposed to its bytes.
import { runsOf } from "../answers/runs.js";
import type { EvidenceStream } from "../evidence/read.js";
import { VERSION } from "../package.js";
import { Differences } from "./differences.js";
import { findAnswers, findReview } from "./files.js";
import { type Recorded, readRecorded } from "./recorded.js";
import { type Inputs, regrade } from "./regrade.js";
import { type Audit, type Check, check } from "./result.js";
import { compareSuite, type SuiteComparison } from "./suite.js";

export interface Sources {
  suite?: string | undefined;
  answers?: readonly string[] | undefined;
  review?: string | undefined;
}

type Regraded = Record<"results" | "answers" | "review", Differences>;

/** Evidence that comes out of the files again needs no second grading. Otherwise each is tried alone, to say which. */
function regradeAll(evidence: EvidenceStream, { runs, decisions, suiteIds }: Partial<Inputs>): Regraded {
  let recorded: Recorded | undefined;
  const record = (): Recorded => (recorded ??= readRecorded(evidence));
  const none = new Differences();
  const together = regrade(evidence, {
    runs: runs ?? record().runs,
    decisions: decisions ?? (evidence.head.review ? record().decisions : []),
    suiteIds,
  });
  if (together.count === 0 || !(runs || decisions)) return { results: together, answers: none, review: none };
  const results = regrade(evidence, record());
  const answers = runs ? regrade(evidence, { ...record(), runs, suiteIds }, results) : none;
  const review = decisions ? regrade(evidence, { ...record(), decisions }, results) : none;
  const explained = results.count + answers.count + review.count > 0;
  return { results: explained ? results : together, answers, review };
}

/** What another version did differently may be honest, so that is neither confirmed nor called an edit. */
function judge(differences: Differences, version: string, same: string, different: string): Check {
  if (differences.count === 0) return check("ok", same);
  if (version === VERSION) return check("failed", different, differences);
  return check(
    "unable",
    `${different} It was written by gatecheck ${version}, and this is ${VERSION}: audit it with that version.`,
    differences,
  );
}

function suiteCheck({ name, sameDigest, differences }: SuiteComparison, version: string): Check {
  if (sameDigest) {
    return judge(
      differences,
      version,
      `The digest and the recorded cases are those of ${name}.`,
      `The digest is that of ${name}, but what is recorded of it is not.`,
    );
  }
  const hint =
    differences.count > 0
      ? ""
      : " What is recorded of it is the same, so line ends, layout or cases that were not selected changed.";
  return check("failed", `The digest is not that of ${name}.${hint}`, differences);
}

export async function contentChecks(evidence: EvidenceStream, sources: Sources): Promise<Audit["checks"]> {
  const { head } = evidence;
  const { version } = head.verifier;
  const suite = sources.suite === undefined ? undefined : compareSuite(evidence, sources.suite);
  const answers = sources.answers && (await findAnswers(head, sources.answers));
  const review = sources.review === undefined ? undefined : findReview(head, sources.review);
  const regraded = regradeAll(evidence, {
    runs: answers?.content && runsOf(answers.content),
    decisions: review?.content,
    suiteIds: suite?.sameDigest ? suite.ids : undefined,
  });
  const checks: Audit["checks"] = {
    results: judge(
      regraded.results,
      version,
      "Grading the recorded answers again gives the recorded results.",
      "Grading the recorded answers again gives other results.",
    ),
    suite: suite
      ? suiteCheck(suite, version)
      : check("skipped", "Give --suite to confirm that these are its cases, and all of them."),
    answers: answers
      ? (answers.refusal ??
        judge(
          regraded.answers,
          version,
          "The digests and the recorded answers are those of the files.",
          "The digests are those of the files, but the recorded answers are not.",
        ))
      : check("skipped", "Give --answers to confirm the recorded answers and the unknown ids."),
  };
  if (review) {
    checks.review =
      review.refusal ??
      judge(
        regraded.review,
        version,
        "The digest and the recorded decisions are those of the file.",
        "The digest is that of the file, but the recorded decisions are not.",
      );
  } else if (head.review) checks.review = check("skipped", "Give --review to confirm the recorded decisions.");
  return checks;
}
