// Asks a judge for the opinions that are lacking: the canaries first, then each answer, saved as it arrives.
import type { Progress, Watcher } from "../../base/watch.js";
import type { BareOpinion } from "../../grading/opinion.js";
import type { OpinionLine } from "../../verify/opinions-file.js";
import { type Asked, askAll } from "../ask.js";
import { type Store, Unsaved } from "../checkpoint.js";
import { secondsLeft } from "../tracker.js";
import { canariesAmong, refusalFor } from "./canary.js";
import type { Examiner } from "./examiner.js";
import type { BoundMatter, Matter } from "./matters.js";
import type { NamedJudge } from "./named.js";

export interface Hearing {
  judge: NamedJudge;
  examiner: Examiner;
  matters: readonly BoundMatter[];
  store: Store;
  concurrency: number;
  /** It has judged others, so those that are left may be just the ones that it always turns down. */
  answeredBefore: boolean;
  watcher: Watcher;
}

export interface HearingResult extends Asked {
  lines: Map<BoundMatter, OpinionLine>;
  /** Why none of its opinions would count. */
  refusal?: string | undefined;
}

export const nothingHeard = (): HearingResult => ({ answered: 0, unanswered: new Map(), lines: new Map() });

export function lineOf({ placed, binding }: BoundMatter, opinion: BareOpinion, judge: NamedJudge): OpinionLine {
  return { case_id: placed.case_id, ...opinion, ...binding, ...judge.signature, judge: judge.description };
}

const caseOf = ({ placed }: Matter): string => placed.case_id;

/** What keeps the judge from being trusted, if anything does. A canary that gets no reply has checked nothing. */
async function doubtsOf({
  examiner,
  matters,
  concurrency,
  watcher,
}: Hearing): Promise<Partial<HearingResult> | undefined> {
  let refusal: string | undefined;
  const { stopped, unanswered } = await askAll({
    turns: canariesAmong(matters),
    ask: (matter, signal) => examiner.test(matter, signal),
    caseOf,
    store: new Unsaved(),
    concurrency,
    answeredBefore: false,
    signal: watcher.signal,
    onTurn(matter, opinion) {
      refusal ??= opinion && refusalFor(matter, opinion);
    },
  });
  const [silence] = stopped === undefined ? unanswered.keys() : [stopped];
  return refusal ? { refusal } : silence === undefined ? undefined : { stopped: silence };
}

export async function hear(hearing: Hearing): Promise<HearingResult> {
  const { judge, examiner, matters, store, concurrency, answeredBefore, watcher } = hearing;
  const lines = new Map<BoundMatter, OpinionLine>();
  const counts = { done: 0, failed: 0, unanswered: 0 };
  const started = performance.now();
  const total = matters.length;
  const progress = (): Progress => ({ ...counts, total, secondsLeft: secondsLeft(started, counts.done, total) });
  const watching = watcher.begin("judging", progress, false);
  try {
    const doubts = await doubtsOf(hearing);
    if (doubts) return { ...nothingHeard(), ...doubts };
    const asked = await askAll<BoundMatter, OpinionLine>({
      turns: matters,
      ask: async (matter, signal) => lineOf(matter, await examiner.examine(matter, signal), judge),
      caseOf,
      store,
      concurrency,
      answeredBefore,
      signal: watcher.signal,
      onTurn(matter, line) {
        if (line) lines.set(matter, line);
        counts.done++;
        if (!line || line.problem) counts.unanswered++;
        else if (!line.sound || Object.values(line.points).includes(null)) counts.failed++;
        watching.step();
      },
    });
    return { ...asked, lines };
  } finally {
    await judge.channel.close?.();
    watching.end();
  }
}
