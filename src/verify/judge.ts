// What verify and calibrate need of a judge. Asking lies above them, in run/judge, so the way in hands one down.

import type { Answer } from "../answers/answer.js";
import type { Run } from "../answers/runs.js";
import type { GatecheckError } from "../base/errors.js";
import type { JudgeRecord } from "../evidence/evidence.js";
import type { Opinion } from "../grading/opinion.js";
import type { Rubric } from "../grading/rubric.js";
import type { PlacedCase } from "../suite/case.js";

/** Each is the flag of the same name. */
export interface JudgeOptions {
  /** The path of a subject file of the kind `model` or `command`. */
  judge?: string | undefined;
  judgeModel?: string | undefined;
  judgeBaseUrl?: string | undefined;
  /** The path of the file that keeps opinions. Without a judge it is only read. */
  opinions?: string | undefined;
  concurrency?: number | undefined;
  /** Seconds for one reply. */
  timeout?: number | undefined;
  retries?: number | undefined;
}

export const wantsJudge = ({ judge, judgeModel, judgeBaseUrl, opinions }: JudgeOptions): boolean =>
  (judge ?? judgeModel ?? judgeBaseUrl ?? opinions) !== undefined;

/** All that is to be graded. The judge picks out what it can read. */
export interface Docket {
  cases: Iterable<PlacedCase>;
  answersTo(placed: PlacedCase): readonly Answer[];
  rubric: Rubric;
  /** For answers that do not say in which language they were asked. */
  lang: string;
}

export function answersTo({ case_id }: PlacedCase, runs: readonly Run[]): Answer[] {
  return runs.flatMap(({ answers }) => answers.get(case_id) ?? []);
}

export interface Consultation {
  opinions: Opinion[];
  record: JudgeRecord;
  /** Why a judge that was named left some answers without a usable opinion. */
  shortfall?: GatecheckError | undefined;
}

export interface Judge {
  /** Files that it reads, and files that it adds to. */
  inputs: readonly string[];
  outputs: readonly string[];
  /** Undefined where the opinions file is empty, and no answer needs an opinion. */
  consult(docket: Docket): Promise<Consultation | undefined>;
}
