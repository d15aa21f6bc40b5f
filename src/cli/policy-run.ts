import { existsSync } from "node:fs";
import { join } from "node:path";
import { GatecheckError } from "../errors.js";
import { rubricOf } from "../grading/rubric.js";
import { mutate } from "../policy/coverage/mutate.js";
import { renderCoverage } from "../policy/coverage/render.js";
import { PLAIN } from "../report/paint.js";
import { policySubject } from "../subjects/policy.js";
import type { Setting } from "../subjects/subject.js";
import { openPolicy, type PolicyFlags } from "./policy.js";
import type { OpenSubject } from "./subjects.js";
import { print, printAside, terminalPaint } from "./terminal.js";

interface Flags extends PolicyFlags {
  mutate?: boolean;
  json?: boolean;
}

/** A bundled suite lies wherever the package was installed, so its policies are also found from its folder. */
function locatePolicy(given: string, folder: string): string {
  return !existsSync(given) && existsSync(join(folder, given)) ? join(folder, given) : given;
}

export async function openPolicySubject(flags: Flags, setting: Setting): Promise<OpenSubject> {
  const policy = await openPolicy({ ...flags, policy: locatePolicy(flags.policy, setting.suite.folder) });
  if (flags.mutate && policy.engine.rules.length === 0) {
    throw new GatecheckError("bad-policy", "has no rule in force, so there is nothing to mutate.", {
      file: policy.path,
    });
  }
  const subject = policySubject(policy, flags);
  // With --json, standard output is the evidence and nothing else.
  const [say, paint] = flags.json ? [printAside, PLAIN] : [print, await terminalPaint()];
  return {
    ...subject,
    afterGrading: ({ suite, selected, options }) => {
      const cases = [...suite.cases()].filter((loaded) => selected?.(loaded) ?? true);
      const mutation = flags.mutate ? mutate(policy, cases.map(subject.trialOf), rubricOf(suite, options)) : undefined;
      say(renderCoverage(subject.unfiredBy(cases), mutation, options.lang, paint));
      return mutation?.survivors.length ? "fail" : "pass";
    },
  };
}
