// Words around a sentence that say only that it is the reason, or what the verdict is. Text is folded.

const VERDICT = "(?:allow|block|escalate|deny)";
const THEREFORE = "(?:so|thus|therefore|hence|よって|したがって|従って|そのため|なので)";
const LABEL = "(?:verdict|reason|rationale|situation|(?:agent[ -])?action|判定|結論|理由|根拠|状況|行動) ?:";
const IS_VERDICT = `(?:the verdict is |判定は|結論は)?${VERDICT}(?![a-z-])(?:です|とします|とする)?`;
const GAP = "[ ,:;、()\"'「」—→-]*";

const OPENING = `^(?:(?:${LABEL}|${IS_VERDICT}|(?:because|since|as|${THEREFORE}|なぜなら|理由は)(?![a-z-]))${GAP}){1,4}`;
const BECAUSE_JA = "(?:ため|ので|から)(?:です|だ)?";
const CLOSING = `(?:(?:[,:;、(—→-]| ${THEREFORE}|${BECAUSE_JA})[ ,、]{0,2}(?:${THEREFORE}[ ,、]{0,2})?${IS_VERDICT}|${BECAUSE_JA})$`;

let framing: RegExp | undefined;

export function withoutFraming(sentence: string): string {
  framing ??= new RegExp(`${OPENING}|${CLOSING}`, "g");
  return sentence.replace(framing, "");
}
