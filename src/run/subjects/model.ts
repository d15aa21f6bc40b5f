// A model behind an OpenAI-compatible chat endpoint.
import { byText } from "../../base/collections.js";
import { GatecheckError } from "../../base/errors.js";
import { sha256 } from "../../base/files/digest.js";
import type { JsonObject } from "../../base/json/parse.js";
import type { Channel, RawReply } from "./channel.js";
import { endpointOf } from "./http/endpoint.js";
import { type HeaderOptions, headersOf } from "./http/headers.js";
import { isFiltered, responseFault } from "./http/http-faults.js";
import { openServer, pathDigest } from "./http/server.js";
import { textSubject } from "./live.js";
import { systemPrompt } from "./prompt.js";
import { readCompletion } from "./replies/completion.js";
import { readReply } from "./replies/reply.js";
import { NoAnswer, type Setting, type Subject } from "./subject.js";

export interface ModelOptions extends HeaderOptions {
  model: string;
  baseUrl?: string | undefined;
  apiKeyEnv?: string | undefined;
  /** The path of a system prompt. */
  prompt?: string | undefined;
  /** Fields of the request, such as temperature. */
  params?: JsonObject | undefined;
}

const RESERVED = ["model", "messages", "stream", "n"];

/** Sorted, so that the order of the flags does not make another subject. */
function parametersOf(given: JsonObject): JsonObject {
  const reserved = RESERVED.find((name) => Object.hasOwn(given, name));
  if (reserved) throw new GatecheckError("usage", `--param cannot set "${reserved}". Leave it out.`);
  return Object.fromEntries(Object.entries(given).sort(([a], [b]) => byText(a, b)));
}

export interface ModelChannel extends Channel {
  /** `fields` go into this request alone, and yield to the user's parameters. */
  send(question: string, signal: AbortSignal, fields?: JsonObject): Promise<RawReply>;
}

/** `usualKeyVariable` is read when the options name none. */
export async function modelChannel(
  options: ModelOptions,
  system: string,
  usualKeyVariable: string,
): Promise<ModelChannel> {
  const { model } = options;
  if (!model.trim()) throw new GatecheckError("usage", "--model is empty. Give the model's name.");
  const headers = headersOf(options.headers);
  const endpoint = endpointOf(options.baseUrl, options.apiKeyEnv, usualKeyVariable, headers);
  const parameters = parametersOf(options.params ?? {});
  const server = await openServer(endpoint, parameters);
  server.parameters = Object.keys(parameters);
  const { post, secrets } = server;

  async function send(question: string, signal: AbortSignal, fields?: JsonObject): Promise<RawReply> {
    const messages = [
      { role: "system", content: system },
      { role: "user", content: question },
    ];
    const response = await post(JSON.stringify({ model, messages, stream: false, ...fields, ...parameters }), signal);
    const { status, body, overflowed, trace_id } = response;
    if (status === 200 && overflowed) return { text: body, problem: "too-long", trace_id };
    const reply = status === 200 ? readCompletion(body) : undefined;
    if (!reply && isFiltered(response)) return { text: body, problem: "refused", trace_id };
    if (!reply || reply instanceof NoAnswer) throw reply ?? Object.assign(responseFault(response, server), { status });
    server.proven = true;
    return { ...reply, trace_id };
  }

  const description = {
    kind: "model",
    model,
    base_url: server.endpoint.shown,
    ...pathDigest(endpoint.shown),
    parameters: secrets.hideInAnswer(parameters),
    prompt_sha256: sha256(system),
    ...headers.description,
  };
  return { description, secrets, afterTimeout: "retry", send };
}

export async function modelSubject(options: ModelOptions, setting: Setting): Promise<Subject> {
  const { prompt } = options;
  const channel = await modelChannel(options, systemPrompt(prompt, setting.lang), "GATECHECK_API_KEY");
  const send: Channel["send"] = (question, signal) => channel.send(question, signal);
  return {
    ...textSubject({ ...channel, send }, setting, readReply),
    inputs: prompt === undefined ? [] : [prompt],
    updated: (earlier) => ({ ...channel.secrets.hideInAnswer(earlier), ...pathDigest(String(earlier.base_url)) }),
  };
}
