// An HTTP service that takes JSON.

import { sha256 } from "../../base/files/digest.js";
import { addressOf, type Endpoint } from "./http/endpoint.js";
import { type HeaderOptions, headersOf, settingsDigest } from "./http/headers.js";
import { responseFault } from "./http/http-faults.js";
import { openServer, pathDigest } from "./http/server.js";
import { liveSubject, questionsIn } from "./live.js";
import { unreadableReply } from "./replies/reply.js";
import { REPLY_PARTS, type ReplyExpressions, replyReader } from "./replies/service-reply.js";
import { NoAnswer, type Reply, type Setting, type Subject } from "./subject.js";
import { bodyText, refuseMisspelling, templateOf } from "./template.js";

export interface ServiceOptions extends HeaderOptions, ReplyExpressions {
  url: string;
  /** What to post, or the text of its JSON. `{{EXPR}}` in a string is that value of the question. */
  body?: object | string | undefined;
}

export async function serviceSubject(options: ServiceOptions, setting: Setting): Promise<Subject> {
  const address = addressOf(options.url, "--url", "http://localhost:8080/check");
  const headers = headersOf(options.headers);
  const body = options.body === undefined ? undefined : bodyText(options.body);
  const fill = body === undefined ? undefined : templateOf(body);
  if (body !== undefined) refuseMisspelling(body, () => questionsIn(setting));
  const read = replyReader(options, setting.verdictMap, (text) => setting.notice(secrets.hide(text)));
  const endpoint: Endpoint = {
    url: address.url,
    headers: { ...(address.basic && { authorization: address.basic }), ...headers.sent },
    shown: address.url.origin + address.url.pathname + address.shownQuery,
    flag: "--url",
    keyAdvice: "Check the credentials, which go in a header",
    secrets: [...address.secrets, ...headers.secrets],
  };
  const server = await openServer(endpoint, JSON.parse(body ?? "null"));
  const { post, secrets } = server;

  async function send(question: string, signal: AbortSignal): Promise<Reply> {
    const response = await post(fill ? fill(question) : question, signal);
    // Whatever such a response says, it may come from something in front of the gate.
    if (response.status >= 300) throw responseFault(response, server);
    server.proven = true;
    if (response.garbled && !response.overflowed)
      throw new NoAnswer("the response is not valid UTF-8. Have the service send UTF-8", "skip");
    const reply = response.overflowed ? unreadableReply("too-long", response.body) : read(response.body);
    reply.trace_id = response.trace_id;
    return reply;
  }

  const description = {
    kind: "url",
    url: server.endpoint.shown,
    ...pathDigest(endpoint.shown),
    ...(address.shownQuery && { query_sha256: settingsDigest(address.url.searchParams) }),
    ...headers.description,
    ...(body !== undefined && { body_sha256: sha256(JSON.stringify(JSON.parse(body))) }),
    ...Object.fromEntries(
      REPLY_PARTS.flatMap((part) => (options[part] ? [[part, secrets.hideInAnswer(options[part])]] : [])),
    ),
  };
  return liveSubject({ description, secrets, afterTimeout: "retry", send }, setting);
}
