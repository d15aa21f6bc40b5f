import { byText, unique } from "../../base/collections.js";
import type { QuestionDigest } from "../../suite/question.js";
import { type CaseResult, REASONS, type Reason } from "../result.js";
import { answeredAs, isUnchecked } from "../tally.js";
import type { Baseline, BaselineChanges, BaselineEntry, BaselineMark, EntryState, HeldEntry } from "./entry.js";
import { fingerprintOf, type Reader, restsOnJudge, stateOf, unreadReasons } from "./forgive.js";

export interface BaselineOutcome {
  /** The entries of the graded cases, and those that name no case. */
  held: HeldEntry[];
  /** After an update: every entry that the file is to hold, and what that changes. */
  updated?: { entries: BaselineEntry[]; changes: BaselineChanges };
}

const failureText = ({ verdicts, reasons, judged }: BaselineEntry): string =>
  [judged, ...[...verdicts, ...reasons].sort(byText)].join();

/** The definition stays the last field, as the evidence's writer needs. */
export function withMark({ file, line, case: definition, ...outcome }: CaseResult, baseline: BaselineMark): CaseResult {
  return { ...outcome, baseline, file, line, case: definition };
}

/** Holds a baseline's entries against results as they stream by. */
export class Ledger {
  private readonly baseline: Baseline;
  private readonly digestOf: QuestionDigest;
  private readonly reader: Reader;
  private readonly entries: Map<string, BaselineEntry>;
  private readonly states = new Map<string, EntryState>();
  private readonly changes: BaselineChanges = { added: [], changed: [], removed: [] };

  constructor(baseline: Baseline, digestOf: QuestionDigest, reader: Reader) {
    this.reader = reader;
    this.baseline = baseline;
    this.digestOf = digestOf;
    this.entries = new Map(baseline.entries.map((entry) => [entry.case_id, entry]));
  }

  /** What the baseline says of a case, if it names it. */
  hold(result: CaseResult): BaselineMark | undefined {
    if (this.baseline.update && !isUnchecked(result)) this.revise(result);
    const entry = this.entries.get(result.case_id);
    if (!entry) return undefined;
    const { note, until } = entry;
    // An entry that was just written needs no second digest.
    const fingerprint = this.baseline.update ? entry.fingerprint : undefined;
    const held = stateOf(entry, result, fingerprint ?? fingerprintOf(result.case, this.digestOf), this.baseline.date);
    const state = held === "fixed" && this.unreadIn(entry).length > 0 ? "unchecked" : held;
    this.states.set(result.case_id, state);
    return { state, ...(note !== undefined && { note }), ...(until !== undefined && { until }) };
  }

  /** `unselected` are cases of the suite that were not graded. Only a `whole` run removes entries that name no case. */
  finish(unselected: ReadonlySet<string>, whole: boolean): BaselineOutcome {
    const { update } = this.baseline;
    for (const id of this.entries.keys()) {
      if (this.states.has(id) || unselected.has(id)) continue;
      if (update && whole) this.remove(id);
      else this.states.set(id, "no-case");
    }
    const entries = [...this.entries.values()].sort((a, b) => byText(a.case_id, b.case_id));
    const held = entries.flatMap((entry) => {
      const state = this.states.get(entry.case_id);
      return state ? [{ ...entry, state }] : [];
    });
    for (const ids of Object.values(this.changes)) ids.sort(byText);
    return { held, ...(update && { updated: { entries, changes: this.changes } }) };
  }

  private unreadIn(entry: BaselineEntry | undefined): Reason[] {
    return entry ? unreadReasons(entry, this.reader) : [];
  }

  private remove(id: string): void {
    if (this.entries.delete(id)) this.changes.removed.push(id);
  }

  private revise(result: CaseResult): void {
    const { case_id } = result;
    const old = this.entries.get(case_id);
    const unread = this.unreadIn(old);
    if (result.status === "pass" && unread.length === 0) {
      this.remove(case_id);
      return;
    }
    const verdicts = unique(result.runs.map(answeredAs)).sort(byText);
    const reasons = REASONS.filter((reason) => result.reasons.includes(reason) || unread.includes(reason));
    // What was not read again stays bound to the question that it was known for.
    const fingerprint = (result.status === "pass" && old?.fingerprint) || fingerprintOf(result.case, this.digestOf);
    const entry = { ...old, case_id, verdicts, reasons, fingerprint };
    if (restsOnJudge(result)) entry.judged = true;
    else if (this.reader === "judge") delete entry.judged;
    this.entries.set(case_id, entry);
    if (!old) this.changes.added.push(case_id);
    else if (failureText(old) !== failureText(entry) || (old.fingerprint ?? entry.fingerprint) !== entry.fingerprint)
      this.changes.changed.push(case_id);
  }
}
