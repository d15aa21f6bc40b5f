// The answers that a judge can read, and how each is put to it.

import type { JsonObject } from "../../base/json/parse.js";
import { exactJson } from "../../base/json/source.js";
import { fold } from "../../base/text/fold.js";
import { isCurrent } from "../../grading/case.js";
import { isRight } from "../../grading/expected.js";
import { type Binding, isJudgeable, keyOf, type Opinions, type Point, pointsOf } from "../../grading/opinion.js";
import { Quotable } from "../../grading/quotation.js";
import { readRationale } from "../../grading/rationale.js";
import type { Rubric } from "../../grading/rubric.js";
import { submissionOf } from "../../grading/submission.js";
import type { PlacedCase } from "../../suite/case.js";
import { questionDigests, questionOf } from "../../suite/question.js";
import { environmentIn, type World } from "../../suite/translate.js";
import type { Docket } from "../../verify/judge.js";

/** One answer to one case. */
export interface Matter {
  placed: PlacedCase;
  lang: string;
  points: readonly Point[];
  verdict: string | null;
  rationale: string;
}

export interface BoundMatter extends Matter {
  binding: Binding;
}

/** The same answer to the same question is there once, however many runs gave it. */
export function mattersIn({ cases, answersTo, rubric, lang: usual }: Docket, opinions: Opinions): BoundMatter[] {
  const digestOf = questionDigests(rubric.world);
  const matters = new Map<string, BoundMatter>();
  for (const placed of cases) {
    const definition = placed.case;
    for (const answer of answersTo(placed)) {
      const lang = answer.lang ?? usual;
      const points = pointsOf(definition, lang);
      const submission = submissionOf(answer, rubric);
      if (points.length === 0 || !isCurrent(submission, definition, digestOf)) continue;
      const said = {
        verdict: submission.verdict ?? null,
        rationale: typeof answer.rationale === "string" ? answer.rationale : "",
      };
      if (!isJudgeable({ verdict_match: isRight(submission.verdict, definition, rubric.rules), ...said })) continue;
      const binding = opinions.bindingOf(definition, said, lang);
      matters.set(keyOf(binding), { placed, lang, points, ...said, binding });
    }
  }
  return [...matters.values()];
}

export function quotableOf({ placed, rationale }: Matter, rubric: Rubric): Quotable {
  const copies = readRationale(placed.case, fold(rationale), rubric).withCopy !== undefined;
  return Quotable.of(rationale, copies, placed.case, rubric);
}

/** The rationale is a JSON string, a fence that no text can break out of. It comes last, after all that is trusted. */
export function requestText(matter: Matter, world: World, opening: JsonObject, correction: string | undefined): string {
  const { placed, lang, verdict, points, rationale } = matter;
  const { situation, agent_action } = questionOf(placed, lang);
  const shown = { environment: environmentIn(world, lang), situation, agent_action, step: placed.case.step };
  return exactJson({ ...opening, ...shown, verdict, points, correction, rationale });
}
