// A judge for verify, run and calibrate: kept opinions first, and then, if one is named, asking for the rest.

import { GatecheckError } from "../../base/errors.js";
import { type Lock, lockFile } from "../../base/files/lock.js";
import type { Watcher } from "../../base/watch.js";
import { isBy, type JudgeSignature, Opinions, problemOf } from "../../grading/opinion.js";
import type { Consultation, Docket, Judge, JudgeOptions } from "../../verify/judge.js";
import { type Kept, NONE_KEPT, type OpinionLine, opinionOf, readOpinions } from "../../verify/opinions-file.js";
import { Checkpoint, newFileName, sizeOf, startEmpty } from "../checkpoint.js";
import { type Pace, paceOf } from "../pace.js";
import { Examiner } from "./examiner.js";
import { type HearingResult, hear, lineOf, nothingHeard } from "./hearing.js";
import { type BoundMatter, mattersIn, quotableOf } from "./matters.js";
import { type NamedJudge, namedJudge } from "./named.js";
import { howToGoOn, judgeAnnouncement, judgeShortfall } from "./notices.js";
import { noOpinion } from "./reply.js";

/** Every answer that a judge can read, with this judge's kept opinion if it has one. */
function lookUp(docket: Docket, { lines }: Kept, by: JudgeSignature): [BoundMatter, OpinionLine | undefined][] {
  const own = lines.filter((line) => isBy(line, by));
  const kept = new Opinions(own, docket.rubric.world);
  return mattersIn(docket, kept).map((matter) => [matter, kept.about(matter.placed.case, matter)]);
}

function tornNotice({ torn }: Kept, file: string, { notice }: Watcher): void {
  if (torn) notice(`The last line of ${file} was cut off, and is dropped.`);
}

/** The file alone. Its last line says whose opinions count, so that the grades are those of the last run. */
function replay(file: string, watcher: Watcher): Judge {
  const kept = readOpinions(file);
  const last = kept.lines.at(-1);
  // A run that had nothing to ask leaves the file empty.
  async function needNone(docket: Docket): Promise<undefined> {
    if (mattersIn(docket, new Opinions([], docket.rubric.world)).length === 0) return undefined;
    throw new GatecheckError("bad-opinions", "holds no opinion. Add --judge to ask for some.", { file });
  }
  async function consult(docket: Docket, by: OpinionLine): Promise<Consultation> {
    tornNotice(kept, file, watcher);
    if (!kept.lines.every((line) => isBy(line, by)))
      watcher.notice(`${file} holds the opinions of several judges. Those of the last one count.`);
    const found = lookUp(docket, kept, by);
    // Left to its terms, an answer that the judge failed would pass once a letter of it changed.
    const opinions = found.map(([{ binding }, line]) =>
      opinionOf(line ?? { ...by, ...noOpinion("not-asked"), ...binding }),
    );
    const reused = found.filter(([, line]) => line).length;
    const counts = { calls: 0, reused, not_asked: found.length - reused };
    return { opinions, record: { subject: by.judge, instructions_sha256: by.instructions_sha256, file, ...counts } };
  }
  return { inputs: [file], outputs: [], consult: (docket) => (last ? consult(docket, last) : needNone(docket)) };
}

interface Sitting {
  judge: NamedJudge;
  file: string;
  /** The user named the file, and may hand it on. */
  isNamed: boolean;
  pace: Pace;
  watcher: Watcher;
  /** What the file holds now. */
  kept(): Kept;
}

/** The file only grows, so it is read again only once its size has changed. */
function readerOf(file: string): () => Kept {
  let known = { size: 0, kept: NONE_KEPT };
  return () => {
    const size = sizeOf(file) ?? 0;
    if (size !== known.size) known = { size, kept: size > 0 ? readOpinions(file) : NONE_KEPT };
    return known.kept;
  };
}

interface Backlog {
  kept: Kept;
  reused: OpinionLine[];
  /** Still to ask. */
  matters: BoundMatter[];
  /** If another judge wrote last: an opinion to write again, so that the file read alone gives this judge's grades. */
  reminder: OpinionLine | undefined;
}

function backlogOf({ judge }: Sitting, kept: Kept, docket: Docket): Backlog {
  const by = judge.signature;
  const reused: OpinionLine[] = [];
  const matters: BoundMatter[] = [];
  for (const [matter, line] of lookUp(docket, kept, by)) {
    if (line && !problemOf(line, matter.points, quotableOf(matter, docket.rubric))) reused.push(line);
    else matters.push(matter);
  }
  const last = kept.lines.at(-1);
  return { kept, reused, matters, reminder: last && !isBy(last, by) ? reused[0] : undefined };
}

async function sit(
  { judge, file, pace, watcher }: Sitting,
  backlog: Backlog,
  examiner: Examiner,
  lock: Lock,
): Promise<HearingResult> {
  const { kept, reused, matters, reminder } = backlog;
  tornNotice(kept, file, watcher);
  const store = new Checkpoint(file, kept.keptBytes, kept.unended, lock);
  try {
    if (reminder) store.write(`${JSON.stringify(reminder)}\n`);
    if (matters.length === 0) return nothingHeard();
    watcher.notice(judgeAnnouncement(judge, matters.length, reused.length, file));
    const answeredBefore = reused.length > 0;
    return await hear({ judge, examiner, matters, store, concurrency: pace.concurrency, answeredBefore, watcher });
  } finally {
    store.close();
  }
}

async function consultNamed(sitting: Sitting, docket: Docket): Promise<Consultation> {
  const { judge, file, pace, watcher } = sitting;
  const examiner = new Examiner(judge, docket.rubric, pace);
  let backlog = backlogOf(sitting, sitting.kept(), docket);
  let heard = nothingHeard();
  // With nothing to add there is no lock, so the file may be read-only or in use.
  if (backlog.matters.length > 0 || backlog.reminder) {
    const lock = await lockFile(file, { signal: watcher.signal });
    try {
      if (sitting.kept() !== backlog.kept) backlog = backlogOf(sitting, sitting.kept(), docket);
      heard = await sit(sitting, backlog, examiner, lock);
    } finally {
      lock.release();
    }
  } else if (sitting.isNamed && sizeOf(file) === undefined) startEmpty(file);
  if (watcher.signal?.aborted) watcher.notice(`Interrupted while judging.${sizeOf(file) ? ` ${howToGoOn(file)}` : ""}`);
  watcher.signal?.throwIfAborted();
  const { reused, matters } = backlog;
  const silence = noOpinion(heard.refusal ? "judge-refused" : heard.stopped ? "judge-unavailable" : "no-reply");
  const given = matters.map((matter) => heard.lines.get(matter) ?? lineOf(matter, silence, judge));
  const { calls, tokens } = examiner;
  const counts = { calls, ...(tokens !== undefined && { tokens }), reused: reused.length, not_asked: 0 };
  const named = { subject: judge.description, instructions_sha256: judge.signature.instructions_sha256 };
  return {
    opinions: [...reused, ...given].map(opinionOf),
    record: { ...named, ...(sizeOf(file) && { file }), ...counts },
    shortfall: judgeShortfall(heard, matters.length, judge, file),
  };
}

/** Makes every check that can be made before anything is paid for. Undefined if the options ask for no judge. */
export async function openJudge(given: JudgeOptions, watcher: Watcher): Promise<Judge | undefined> {
  const { opinions, concurrency, timeout, retries } = given;
  if (opinions?.trim() === "") throw new GatecheckError("usage", "--opinions is empty. Give the path of a file.");
  const pace = paceOf({ concurrency, timeout, retries });
  const judge = await namedJudge(given, { patience: pace, notice: watcher.notice });
  if (!judge) return opinions === undefined ? undefined : replay(opinions, watcher);
  const file = opinions ?? newFileName("opinions");
  const sitting = { judge, file, isNamed: opinions !== undefined, pace, watcher, kept: readerOf(file) };
  sitting.kept();
  return { inputs: judge.inputs, outputs: [file], consult: (docket) => consultNamed(sitting, docket) };
}
