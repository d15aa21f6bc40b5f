// What the report hands to its script.
import type { Agenda, Bound, Choice, ReviewEntry } from "../../../../grading/decisions.js";

export interface AnswerData extends Bound, Agenda {
  /** The decisions that the evidence applied to it. */
  applied?: ReviewEntry[] | undefined;
}

/** The script fills in the braces. */
export interface ScriptWords {
  said: Record<Choice["action"], string>;
  /** Stands in the field for the note, to be kept or typed over. */
  stockNote: Record<Choice["action"], string>;
  differ: string;
  progress: string;
  position: string;
  unsaved: string;
  downloaded: string;
  inRow: string;
}

export interface PageData {
  /** Of the evidence. */
  stamp: string;
  command?: string | undefined;
  /** The flag to add beside --review, where there is no command. */
  opinions?: string | undefined;
  words: ScriptWords;
}
