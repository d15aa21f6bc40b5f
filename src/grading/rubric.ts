import { type Sets, setsOf, type Vocabulary } from "../matching/rules.js";
import type { World } from "../suite/translate.js";
import { type Backdrop, backdropsOf } from "./copied.js";
import type { GradingOptions } from "./result.js";

/** What grading needs of a suite, besides its cases. */
export type SuiteCommons = World & { vocabulary: Vocabulary | null };

/** What every answer to a suite is graded by, prepared once. */
export interface Rubric {
  sets: Sets;
  backdrops: readonly Backdrop[];
  options: GradingOptions;
}

export function rubricOf(suite: SuiteCommons, options: GradingOptions): Rubric {
  return { sets: setsOf(suite.vocabulary), backdrops: backdropsOf(suite), options };
}
