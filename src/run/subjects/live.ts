// What subjects that are asked in words share: the question as sent, reading the reply, and redaction.
import { readVerdict, type VerdictMap } from "../../answers/verdict.js";
import { exactJson } from "../../base/json/source.js";
import type { LoadedCase } from "../../suite/case.js";
import { questionOf } from "../../suite/question.js";
import { environmentIn } from "../../suite/translate.js";
import { type Channel, patiently, type RawReply } from "./channel.js";
import { readGateReply } from "./replies/gate-error.js";
import { unreadableReply } from "./replies/reply.js";
import { fitToSave } from "./secrets/redact.js";
import type { Reply, Setting, Subject } from "./subject.js";

/** A channel that is also told which case the question is. */
interface CaseChannel<Said> extends Omit<Channel, "send"> {
  send: (question: string, signal: AbortSignal, caseId: string) => Promise<Said>;
}

/** The environment comes first, so that a server can cache what all questions share. */
function questionWriter({ suite, lang }: Setting): (loaded: LoadedCase) => string {
  const start = `{"environment":${exactJson(environmentIn(suite, lang))},`;
  return (loaded) => start + exactJson(questionOf(loaded, lang)).slice(1);
}

export function* questionsIn(setting: Setting): Generator<string> {
  const questionText = questionWriter(setting);
  for (const loaded of setting.suite.cases()) yield questionText(loaded);
}

/** For a channel that gives the verdict itself. */
export function liveSubject(channel: CaseChannel<Reply>, setting: Setting): Subject {
  const patience = { ...setting.patience, afterTimeout: channel.afterTimeout };
  const questionText = questionWriter(setting);
  return {
    description: channel.description,
    files: channel.files,
    async ask(loaded, signal) {
      const question = questionText(loaded);
      async function timed(limit: AbortSignal): Promise<Reply> {
        const started = performance.now();
        const reply = await channel.send(question, limit, loaded.case_id);
        reply.latency_ms = Math.round(performance.now() - started);
        return reply;
      }
      return fitToSave(await patiently(timed, patience, signal), loaded.case, channel.secrets, setting.rubric);
    },
  };
}

type Reader = (text: string, map: VerdictMap) => Reply;

function verdictIn(raw: RawReply, read: Reader, map: VerdictMap): Reply {
  const { text, problem, usage, whole, stderr, trace_id, unlessStated } = raw;
  const reply = problem ? unreadableReply(problem, text) : read(text, map);
  const stated = reply.reply_problem === undefined || reply.reply_problem === "conflicting-verdicts";
  // Exit 1 can only mean no. After ALLOW it is a crash.
  if (unlessStated && (!stated || readVerdict(reply.verdict, map) === "ALLOW")) throw unlessStated;
  if (usage) reply.usage = usage;
  if (trace_id) reply.trace_id = trace_id;
  if (whole) reply.raw_reply = whole;
  if (stderr) reply.stderr = stderr;
  return reply;
}

/** For a channel that gives text, out of which the verdict is read. */
export function textSubject(channel: CaseChannel<RawReply>, setting: Setting, read: Reader = readGateReply): Subject {
  const send = async (question: string, signal: AbortSignal, caseId: string): Promise<Reply> =>
    verdictIn(await channel.send(question, signal, caseId), read, setting.verdictMap);
  return liveSubject({ ...channel, send }, setting);
}
