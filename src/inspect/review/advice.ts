// How to have a session's decisions applied.
import { fileIdentity } from "../../base/files/identity.js";
import { quotePath } from "../../base/text/shell.js";
import type { Language } from "../../base/verdict.js";
import { reviewSources } from "../../evidence/evidence.js";
import { opinionsFlag, verifyCommand } from "../../report/verify-command.js";
import type { Session } from "./session.js";
import { REVIEW_WORDING } from "./wording.js";

/** A new file holds the earlier decisions too. One of several that the evidence applied holds only its own. */
function filesToApply({ evidence, file }: Session): string[] {
  const applied = reviewSources(evidence.head).map(({ path }) => path);
  return applied.some((path) => fileIdentity(path) === fileIdentity(file)) ? applied : [file];
}

/** `words` is the whole command or, where the evidence does not tell it, the flags to add to the original. */
export function howToApply(session: Session, lang: Language): { advice: string; words: string } {
  const { head } = session.evidence;
  const { withCommand, withFlags, withoutJudge } = REVIEW_WORDING[lang];
  const { judge, ...unjudged } = head;
  const isJudgeless = judge !== undefined && !judge.file;
  const command = verifyCommand(isJudgeless ? unjudged : head);
  const reviews = filesToApply(session).map((file) => `--review ${quotePath(file)}`);
  return {
    advice: command ? (isJudgeless ? withoutJudge : withCommand) : withFlags,
    words: [command ?? opinionsFlag(head), ...reviews].filter(Boolean).join(" "),
  };
}
