import type { Answer } from "../answers/answer.js";
import { passesAlone } from "../grading/answer.js";
import { type Rubric, rubricOf } from "../grading/rubric.js";
import type { Turn } from "./ask.js";
import type { Prepared } from "./run.js";

export interface Standing {
  done: number;
  total: number;
  /** Among the answers of this sitting, each taken by itself. The result comes from grading them together. */
  failed: number;
  unanswered: number;
  secondsLeft: number | undefined;
}

/** Keeps count while a run goes on. */
export class Tracker {
  private readonly prepared: Prepared;
  private readonly rubric: Rubric;
  private readonly started = performance.now();
  private ended = 0;
  private failed = 0;
  private unanswered = 0;

  constructor(prepared: Prepared) {
    this.prepared = prepared;
    this.rubric = rubricOf(prepared.job.suite, prepared.job.options);
  }

  add({ loaded }: Turn, answer: Answer | undefined): void {
    this.ended++;
    if (!answer) {
      this.unanswered++;
      return;
    }
    if (!passesAlone(answer, loaded.case, this.rubric)) this.failed++;
  }

  standing(): Standing {
    const { ended, failed, unanswered } = this;
    const { total, turns } = this.prepared;
    const left = turns.length - ended;
    const secondsLeft = ended === 0 ? undefined : ((performance.now() - this.started) / 1000 / ended) * left;
    return { done: total - left, total, failed, unanswered, secondsLeft };
  }
}
