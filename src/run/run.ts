// A whole run: ask, save, grade, write.
import type { Answer, AnswerFile } from "../answers/answer.js";
import { readAnswerFile } from "../answers/read.js";
import { sha256 } from "../base/files/digest.js";
import type { Watcher } from "../base/watch.js";
import { rubricOf } from "../grading/rubric.js";
import type { Verified } from "../verify/assemble.js";
import { type Caller, gradeAndWrite } from "../verify/verify.js";
import { type Asked, askAll } from "./ask.js";
import { Checkpoint, type Store, Unsaved } from "./checkpoint.js";
import { announcement, howToKeepAnswers, interruption, shortfall } from "./notices.js";
import type { RunOptions } from "./options.js";
import { type Prepared, prepareRun, type Turn } from "./prepare.js";
import type { Reply } from "./subjects/subject.js";
import { Tracker } from "./tracker.js";

export interface Ran extends Verified {
  /** It was stopped before any answer came, so a report would only list cases that were never asked. */
  stillborn: boolean;
}

const SLOW_MS = 3000;
const NO_ANSWERS: AnswerFile = { source: { path: "(no answers)", sha256: sha256("") }, answers: [] };

function lineOf({ subject, heading }: Prepared, { loaded, run, digest }: Turn, reply: Reply): Answer {
  const files_sha256 = subject.files?.digests();
  return { case_id: loaded.case_id, run, ...reply, question_sha256: digest, ...heading, files_sha256 };
}

/** Without this line, `--resume` or `verify` would pass the answer that was taken back. */
function noteWithdrawal(prepared: Prepared, store: Store): void {
  const caseId = prepared.subject.withdrawn?.();
  const turn = caseId === undefined ? undefined : prepared.turns.find(({ loaded }) => loaded.case_id === caseId);
  const reply: Reply = { verdict: null, rationale: "", reply_problem: "conflicting-verdicts" };
  if (turn) store.write(`${JSON.stringify(lineOf(prepared, turn, reply))}\n`);
}

async function ask(prepared: Prepared, store: Store, watcher: Watcher): Promise<Asked> {
  const { subject, pace, earlier, turns } = prepared;
  const tracker = new Tracker(prepared);
  const watching = watcher.begin("asking", () => tracker.progress(), subject.instant === true);
  try {
    return await askAll({
      turns,
      ask: async (turn, signal) => lineOf(prepared, turn, await subject.ask(turn.loaded, signal)),
      caseOf: ({ loaded }) => loaded.case_id,
      instant: subject.instant,
      store,
      concurrency: pace.concurrency,
      answeredBefore: earlier.answers.length > 0,
      signal: watcher.signal,
      onTurn(turn, answer) {
        tracker.add(turn, answer);
        watching.step();
      },
    });
  } finally {
    await Promise.resolve(subject.close?.()).finally(() => {
      watching.end();
      noteWithdrawal(prepared, store);
      store.close();
    });
  }
}

/** The lines as they were written, so that `verify` finds the same later. */
async function answersIn(store: Checkpoint | Unsaved): Promise<AnswerFile> {
  if (store instanceof Checkpoint) return store.isEmpty ? NO_ANSWERS : readAnswerFile(store.file);
  const bytes = store.bytes();
  return bytes.length > 0 ? readAnswerFile("(not saved)", undefined, bytes) : NO_ANSWERS;
}

async function carryOut(prepared: Prepared, given: RunOptions, caller: Caller & { watcher: Watcher }): Promise<Ran> {
  const { watcher } = caller;
  const { subject, file, earlier, job } = prepared;
  watcher.signal?.throwIfAborted();
  for (const line of announcement(prepared)) watcher.notice(line);

  const store =
    file === undefined ? new Unsaved() : new Checkpoint(file, earlier.keptBytes, earlier.unended, prepared.lock);
  const started = performance.now();
  const asked = await ask(prepared, store, watcher);
  if (watcher.signal?.aborted) watcher.notice(interruption(prepared, asked, given));
  watcher.signal?.throwIfAborted();

  const wasSlow = performance.now() - started > SLOW_MS && asked.answered > 2 * prepared.pace.concurrency;
  if (wasSlow && subject.whenSlow) watcher.notice(subject.whenSlow);
  const complete = asked.answered === prepared.turns.length;
  const coverage = complete ? subject.coverage?.(prepared.cases, rubricOf(job.suite, job.options)) : undefined;
  const answers = [await answersIn(store)];
  const keeping = job.judge ? howToKeepAnswers(prepared, given) : [];
  const verified = await gradeAndWrite({ ...job, ...caller, answers, coverage }, given).catch((error: unknown) => {
    if (watcher.signal?.aborted) for (const line of keeping) watcher.notice(line);
    throw error;
  });
  const unjudged = verified.shortfall?.detailed([...verified.shortfall.details, ...keeping]);
  return {
    ...verified,
    shortfall: complete ? unjudged : shortfall(prepared, asked, given),
    stillborn: asked.stopped !== undefined && asked.answered + earlier.answers.length === 0,
  };
}

export async function runSuite(given: RunOptions, caller: Caller & { watcher: Watcher }): Promise<Ran> {
  const prepared = await prepareRun(given, caller.watcher);
  try {
    return await carryOut(prepared, given, caller);
  } finally {
    prepared.lock?.release();
  }
}
