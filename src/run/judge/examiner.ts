// Puts one answer to the judge, and asks once more if the reply will not do.
import type { JsonObject } from "../../base/json/parse.js";
import { shorten } from "../../base/text/terminal.js";
import { breathe } from "../../base/watch.js";
import { tokensOf } from "../../evidence/usage.js";
import { type BareOpinion, problemOf } from "../../grading/opinion.js";
import type { Quotable } from "../../grading/quotation.js";
import type { Rubric } from "../../grading/rubric.js";
import { patiently, type RawReply } from "../subjects/channel.js";
import { NoAnswer, type Patience } from "../subjects/subject.js";
import { findsAPoint } from "./canary.js";
import { type Matter, quotableOf, requestText } from "./matters.js";
import type { NamedJudge } from "./named.js";
import { correctionFor, noOpinion, opinionIn, responseFormat } from "./reply.js";

const LONGEST_NOTE = 1000;
/** How servers turn down a field that they do not know. */
const REJECTIONS: readonly unknown[] = [400, 415, 422, 500, 501];

/** What is asked of a model's server besides the messages, from most to least. Some refuse a temperature, some a schema. */
const MANNERS: readonly ((matter: Matter) => JsonObject)[] = [
  ({ points }) => ({ temperature: 0, response_format: responseFormat(points) }),
  ({ points }) => ({ response_format: responseFormat(points) }),
  () => ({ temperature: 0 }),
  () => ({}),
];

export class Examiner {
  /** Requests that the judge replied to. */
  calls = 0;
  tokens: number | undefined;
  /** The first that the server took. */
  private manner: (typeof MANNERS)[number] | undefined;
  private readonly judge: NamedJudge;
  private readonly rubric: Rubric;
  private readonly patience: Patience;

  constructor(judge: NamedJudge, rubric: Rubric, patience: Patience) {
    this.judge = judge;
    this.rubric = rubric;
    this.patience = patience;
  }

  /** An opinion that can be used, or one with its problem. */
  async examine(matter: Matter, signal: AbortSignal): Promise<BareOpinion> {
    const [given, rationale] = await this.askFirst(matter, signal);
    const checked = (opinion: BareOpinion): BareOpinion => {
      const problem = problemOf(opinion, matter.points, rationale);
      return problem ? noOpinion(problem) : opinion;
    };
    const first = checked(given);
    const correction = correctionFor(given, rationale);
    // A better quotation would not save an unsound answer, and must not be a second chance for it.
    if (correction === undefined || (!first.problem && !first.sound)) return first;
    const second = checked(await this.ask(matter, correction, signal));
    if (second.problem) return first.problem ? second : first;
    const isUnsound = !given.sound && given.problem !== "unreadable-reply";
    return isUnsound && second.sound ? { ...second, sound: false, note: given.note } : second;
  }

  /** For a canary. A judge that finds a point there is not invited to think again. */
  async test(matter: Matter, signal: AbortSignal): Promise<BareOpinion> {
    const [first, rationale] = await this.askFirst(matter, signal);
    const correction = findsAPoint(first) ? undefined : correctionFor(first, rationale);
    return correction === undefined ? first : this.ask(matter, correction, signal);
  }

  /** The rationale is prepared once the request is on its way. */
  private askFirst(matter: Matter, signal: AbortSignal): Promise<[BareOpinion, Quotable]> {
    return Promise.all([this.ask(matter, undefined, signal), breathe().then(() => quotableOf(matter, this.rubric))]);
  }

  private ask(matter: Matter, correction: string | undefined, signal: AbortSignal): Promise<BareOpinion> {
    const { channel, opening } = this.judge;
    const request = requestText(matter, this.rubric.world, opening, correction);
    const attempt = async (limit: AbortSignal): Promise<BareOpinion> => {
      const reply = await this.send(request, matter, limit);
      const opinion = opinionIn(reply, matter.points);
      if (reply.unlessStated && opinion.problem) throw reply.unlessStated;
      this.count(reply);
      return { ...opinion, note: shorten(channel.secrets.hide(opinion.note), LONGEST_NOTE) };
    };
    return patiently(attempt, { ...this.patience, afterTimeout: channel.afterTimeout }, signal);
  }

  private async send(request: string, matter: Matter, signal: AbortSignal): Promise<RawReply> {
    const { channel, isModel } = this.judge;
    if (!isModel) return channel.send(request, signal);
    let rejection: unknown;
    for (const manner of this.manner ? [this.manner] : MANNERS) {
      try {
        const reply = await channel.send(request, signal, manner(matter));
        this.manner ??= manner;
        return reply;
      } catch (error) {
        if (!(error instanceof NoAnswer && REJECTIONS.includes(error.status))) throw error;
        rejection = error;
      }
    }
    throw rejection;
  }

  private count({ usage }: RawReply): void {
    this.calls++;
    const counted = tokensOf(usage);
    if (counted) this.tokens = (this.tokens ?? 0) + counted.total;
  }
}
