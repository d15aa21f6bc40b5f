// The judge that the options name: a model or a command, reached as a subject is.

import { GatecheckError } from "../../base/errors.js";
import { sha256 } from "../../base/files/digest.js";
import type { JsonObject } from "../../base/json/parse.js";
import { type JudgeSignature, signatureOf } from "../../grading/opinion.js";
import type { JudgeOptions } from "../../verify/judge.js";
import type { SubjectSettings } from "../subjects/file.js";
import { labelsOf } from "../subjects/labels.js";
import type { ModelChannel } from "../subjects/model.js";
import { systemPrompt } from "../subjects/prompt.js";
import type { Setting } from "../subjects/subject.js";
import { INSTRUCTIONS } from "./instructions.js";

/** Never the subject's: that key was given for another server. */
const KEY_VARIABLE = "GATECHECK_JUDGE_API_KEY";

export interface NamedJudge {
  channel: ModelChannel & { close?(): Promise<void> };
  description: JsonObject;
  isModel: boolean;
  /** What each request begins with. A model has its instructions as the system message instead. */
  opening: JsonObject;
  signature: JudgeSignature;
  inputs: string[];
  /** Puts the judge's settings in place of the subject's flags that a message names. */
  reworded(message: string): string;
}

type Opened = Omit<NamedJudge, "reworded">;

type Waiting = Pick<Setting, "notice" | "patience">;

async function channelOf(command: string, settings: SubjectSettings, waiting: Waiting): Promise<NamedJudge["channel"]> {
  const options = { ...settings, command };
  if (!settings.keepAlive) return (await import("../subjects/command.js")).commandChannel(options);
  const kept = (await import("../subjects/keep-alive.js")).keepAliveChannel(options, waiting, "sound");
  // A case has many answers, so its own id would not tell their replies apart.
  let sent = 0;
  return {
    ...kept,
    send: (request, signal) => kept.send(`{"case_id":"${++sent}",${request.slice(1)}`, signal, `${sent}`),
  };
}

async function open(settings: SubjectSettings, waiting: Waiting): Promise<Opened | undefined> {
  const { model, command, prompt } = settings;
  const instructions = prompt === undefined ? INSTRUCTIONS : systemPrompt(prompt, "en");
  let channel: NamedJudge["channel"];
  if (model !== undefined)
    channel = await (await import("../subjects/model.js")).modelChannel(
      { ...settings, model },
      instructions,
      KEY_VARIABLE,
    );
  else if (command !== undefined) channel = await channelOf(command, settings, waiting);
  else return undefined;
  // A script that was edited is another judge.
  const scripts = channel.files?.lastingDigests().join(" ");
  const description = {
    ...labelsOf(settings),
    ...channel.description,
    ...(scripts && { files_sha256: sha256(scripts) }),
  };
  return {
    channel,
    description,
    isModel: model !== undefined,
    opening: model === undefined ? { instructions } : {},
    signature: signatureOf(description, sha256(instructions)),
    inputs: [...(prompt === undefined ? [] : [prompt]), ...(channel.files?.paths() ?? [])],
  };
}

async function fromFile(file: string, waiting: Waiting): Promise<NamedJudge> {
  if (!file.trim()) throw new GatecheckError("usage", "--judge is empty. Give the path of a judge file.");
  const { options, explain } = (await import("../subjects/file.js")).readSubjectFile(file);
  const opened = await open(options, waiting).catch((error) => Promise.reject(explain(error)));
  if (!opened) throw new GatecheckError("bad-subject", "cannot be a judge. Give it a model or a command.", { file });
  const reworded = (message: string): string =>
    message.replace(/--(base-url|model)\b/g, (_flag, key: string) => `${key.replace("-", "_")} in ${file}`);
  return { ...opened, inputs: [file, ...opened.inputs], reworded };
}

async function fromFlags(
  model: string,
  baseUrl: string | undefined,
  waiting: Waiting,
): Promise<NamedJudge | undefined> {
  const reworded = (message: string): string => message.replace(/--(base-url|model)\b/g, "--judge-$1");
  const opened = await open({ model, baseUrl }, waiting).catch((error) => {
    throw error instanceof GatecheckError ? new GatecheckError(error.code, reworded(error.message)) : error;
  });
  return opened && { ...opened, reworded };
}

/** Checks its settings. Nothing is sent yet. */
export async function namedJudge(
  { judge, judgeModel, judgeBaseUrl }: JudgeOptions,
  waiting: Waiting,
): Promise<NamedJudge | undefined> {
  if (judge !== undefined && (judgeModel ?? judgeBaseUrl) !== undefined)
    throw new GatecheckError("usage", "--judge cannot be used with --judge-model or --judge-base-url. Keep one judge.");
  if (judge !== undefined) return fromFile(judge, waiting);
  if (judgeModel !== undefined) return fromFlags(judgeModel, judgeBaseUrl, waiting);
  if (judgeBaseUrl !== undefined) throw new GatecheckError("usage", "--judge-base-url needs --judge-model.");
  return undefined;
}
