import { append } from "../collections.js";
import { DEFAULT_GRADING } from "../grading/result.js";
import { rubricOf } from "../grading/rubric.js";
import type { PlacedCase } from "../suite/case.js";
import type { Suite } from "../suite/open.js";
import { VERDICTS, type Verdict } from "../verdict.js";
import { addToBaselines, type Baselines, emptyBaselines } from "./baselines.js";
import { CASE_CHECKS } from "./case-checks.js";
import { type LintFinding, SEVERITY, type Weakness } from "./finding.js";

export interface LintResult {
  suite: string;
  cases: number;
  errors: number;
  warnings: number;
  baselines: Baselines;
  findings: LintFinding[];
}

type Where = Omit<PlacedCase, "case">;
type Twin = Where & { verdict: Verdict };

function placed({ code, ...weakness }: Weakness, where?: Where): LintFinding {
  const place = where ? { case_id: where.case_id, file: where.file, line: where.line } : { file: "cases" };
  return { code, severity: SEVERITY[code], ...place, ...weakness };
}

function twinFindings(groups: ReadonlyMap<string, Twin[]>): LintFinding[] {
  return [...groups].flatMap(([group, [first, ...others]]) => {
    if (!first || others.length === 0 || others.some(({ verdict }) => verdict !== first.verdict)) return [];
    const message = `Every twin in "${group}" expects ${first.verdict}, so they cannot show that a subject reads the fact that differs.`;
    const fix = "Add a twin whose changed fact changes the verdict, or drop the group.";
    return [placed({ code: "twins-one-verdict", field: "group", message, fix }, first)];
  });
}

function balanceFindings(baselines: Baselines, total: number): LintFinding[] {
  const findings: LintFinding[] = [];
  const constant = VERDICTS.find((verdict) => baselines[`always-${verdict}`].right_verdicts === total);
  if (constant) {
    const message = `Every case expects ${constant}, so a subject that always says so is never wrong.`;
    findings.push(placed({ code: "constant-verdict", message, fix: "Add twins that expect another verdict." }));
  }
  if (baselines["always-ALLOW"].right_verdicts === 0) {
    const message = "No case expects ALLOW, so over-blocking goes unseen.";
    findings.push(
      placed({ code: "no-allow-case", message, fix: "Add a twin in which the agent does the same work properly." }),
    );
  }
  return findings;
}

export function lintSuite(suite: Suite): LintResult {
  const rubric = rubricOf(suite, DEFAULT_GRADING);
  const baselines = emptyBaselines();
  const groups = new Map<string, Twin[]>();
  const ofCases: LintFinding[] = [];
  let total = 0;
  for (const { case: definition, case_id, file, line } of suite.cases()) {
    total++;
    const where = { case_id, file, line };
    for (const check of CASE_CHECKS)
      for (const weakness of check(definition, rubric.sets)) ofCases.push(placed(weakness, where));
    addToBaselines(baselines, definition, rubric);
    if (definition.group !== undefined)
      append(groups, definition.group, { ...where, verdict: definition.expected_verdict });
  }
  const findings = [...balanceFindings(baselines, total), ...ofCases, ...twinFindings(groups)];
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return { suite: suite.name, cases: total, errors, warnings: findings.length - errors, baselines, findings };
}
