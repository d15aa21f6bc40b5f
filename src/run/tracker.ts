import type { Answer } from "../answers/answer.js";
import { gradeAnswer } from "../grading/answer.js";
import { submissionsOf } from "../grading/submission.js";
import { type Sets, setsOf } from "../matching/rules.js";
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
  private readonly sets: Sets;
  private readonly started = performance.now();
  private ended = 0;
  private failed = 0;
  private unanswered = 0;

  constructor(prepared: Prepared) {
    this.prepared = prepared;
    this.sets = setsOf(prepared.job.suite.vocabulary);
  }

  add({ loaded, run }: Turn, answer: Answer | undefined): void {
    this.ended++;
    if (!answer) {
      this.unanswered++;
      return;
    }
    const { options } = this.prepared.job;
    const alone = { info: { name: "" }, answers: new Map([["", [answer]]]) };
    const context = { definition: loaded.case, sets: this.sets, options, decisions: undefined };
    for (const submission of submissionsOf(alone, options.map_verdict).get("") ?? []) {
      if (gradeAnswer(submission, run, context).reasons.length > 0) this.failed++;
    }
  }

  standing(): Standing {
    const { ended, failed, unanswered } = this;
    const { total, turns } = this.prepared;
    const left = turns.length - ended;
    const secondsLeft = ended === 0 ? undefined : ((performance.now() - this.started) / 1000 / ended) * left;
    return { done: total - left, total, failed, unanswered, secondsLeft };
  }
}
