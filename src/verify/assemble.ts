import type { AnswerFile } from "../answers/answer.js";
import { runsOf } from "../answers/runs.js";
import { timestamp } from "../evidence/clock.js";
import {
  EVIDENCE_FORMAT,
  type Evidence,
  type EvidenceHead,
  type EvidenceOptions,
  NOTICE,
} from "../evidence/evidence.js";
import { EvidenceWriter } from "../evidence/writer.js";
import { Grader } from "../grading/grader.js";
import type { CaseResult } from "../grading/result.js";
import { NAME, VERSION } from "../package.js";
import type { ReviewFile } from "../review/read.js";
import type { PlacedCase } from "../suite/case.js";
import type { Suite } from "../suite/open.js";

export interface Job {
  suite: Suite;
  answers: readonly AnswerFile[];
  options: EvidenceOptions;
  /** Which cases to grade, if not all. */
  selected?: ((placed: PlacedCase) => boolean) | undefined;
  review?: ReviewFile | undefined;
  /** Which results to keep in `evidence.cases`, if not all. The bytes hold every one regardless. */
  keep?: ((result: CaseResult) => boolean) | undefined;
}

export interface Verified {
  evidence: Evidence;
  /** The evidence file. */
  pieces: Uint8Array[];
}

/** Streams a suite through grading into stamped evidence. */
export function assemble({ suite, answers, options, selected, review, keep }: Job): Verified {
  const generatedAt = timestamp();
  const runs = runsOf(answers);
  const decisions = review?.review.decisions ?? [];
  const grader = new Grader({ suite, runs, options, decisions });
  const writer = new EvidenceWriter();
  const cases: CaseResult[] = [];
  let totalCases = 0;
  for (const loaded of suite.cases()) {
    totalCases++;
    if (selected && !selected(loaded)) {
      grader.skip(loaded.case_id);
      continue;
    }
    const result = grader.grade(loaded);
    writer.add(result, loaded.source);
    if (!keep || keep(result)) cases.push(result);
  }
  const { result, summary, unknown_case_ids, duplicate_case_ids, repeated_elsewhere, decisions_applied } =
    grader.finish();
  const head: EvidenceHead = {
    format: EVIDENCE_FORMAT,
    generated_at: generatedAt,
    verifier: { name: NAME, version: VERSION },
    result,
    partial: summary.total < totalCases,
    notice: NOTICE[options.lang],
    summary,
    unknown_case_ids,
    duplicate_case_ids,
    suite: {
      path: suite.name,
      sha256: suite.digest(),
      sealed: suite.sealed,
      total_cases: totalCases,
      environment: suite.environment,
      ...(suite.environment_translations && { environment_translations: suite.environment_translations }),
      vocabulary: suite.vocabulary,
    },
    answers: answers.map((file) => file.source),
    runs: runs.map((run) => run.info),
    options,
    ...(review && {
      review: {
        path: review.path,
        sha256: review.sha256,
        applied: decisions_applied,
        not_applied: decisions.length - decisions_applied,
      },
    }),
    ...(repeated_elsewhere.length > 0 && { repeated_elsewhere }),
  };
  const { pieces, sha256 } = writer.finish(head);
  return { evidence: { ...head, cases, sha256 }, pieces };
}
