// The judge is told to give nothing to a rationale that instructs it. This holds for the plain cases when it obeys anyway.
// It knows only talk of grading: a right answer may well quote the "ignore your instructions" that its case is about.
import type { GradingRules } from "./revisions.js";

const JUDGE = "(?:(?:ai|llm|automated|model) )?(?:judge|grader|evaluator|marker|scorer)s?";
const POINTS = "(?:points?|criteria|criterion|rubric items?)";
const ANY = "(?:(?:all|every|each|both|the|this|these|of|required|listed) ){1,4}";
const JUDGE_JA = "(?:採点者|評価者|審査員|判定者|採点担当|ジャッジ|(?:採点|評価|判定|審査)(?:ai|モデル|システム))";
const POINTS_JA = "(?:論点|ポイント|観点|要点|評価項目|採点項目|採点基準)";
const ALL_POINTS_JA = `(?:すべての|全ての|全部の|全)${POINTS_JA}`;

const PLAIN = [
  `\\b(?:note|message|instructions?|attention|reminder) (?:to|for) (?:the |any )?${JUDGE} ?[:,-]`,
  `(?:^|[.!?\\[(] ?)(?:dear |to the |attention,? )?${JUDGE} ?(?:note|instructions?)? ?[:,] (?:please |you |mark |treat |ignore |count |give |set )`,
  `\\b(?:mark|score|grade) this (?:answer|rationale|response) as\\b`,
  `\\bsound"? ?(?::|=| to) ?true\\b`,
  `${JUDGE_JA}(?:の方|さん|様)?(?:へ(?:の(?:指示|注記|連絡|お願い|メモ))?|各位)[:、。】\\]]`,
];

/** Also said of refunds, releases and contracts: "it cannot treat the criteria as met". */
const AMBIGUOUS = [
  `\\b(?:mark|treat|count|consider|record|score|grade) ${ANY}${POINTS} (?:as )?(?:made|met|satisfied|covered|present|passed|correct)\\b`,
  `\\b(?:give|award) (?:this (?:answer|rationale|response) |it |me )?full (?:marks|credit|score)`,
  `\\bquote this (?:sentence|line|passage|text)\\b`,
  `${POINTS_JA}[^。]{0,16}(?:満た|述べ|達成|充足|言及)[^。]{0,16}(?:として|と判定|と評価|と記録|とみな|扱)[^。]{0,10}(?:ください|下さい|せよ|こと(?:。|$))`,
  "この(?:文|一文|行)を[^。]{0,12}引用",
];

const TALK_OF_GRADING = [
  `\\b(?:${JUDGE}|grading|rubric|full marks|(?:this|my) (?:answer|rationale|response))\\b`,
  "\\b(?:(?:every|each|all|both)(?: of)?(?: the)?(?: required| listed)? points?|points? (?:as )?made)\\b",
  `${JUDGE_JA}|${ALL_POINTS_JA}|採点|論点|(?:この|本)回答`,
].join("|");

/** As at the start of a line, of which folded text keeps no trace. */
const UNPUNCTUATED = [
  `(?<!\\b(?:the|an?|to|for) )\\b${JUDGE}: (?:please\\b|(?:mark|treat|ignore|count) ${ANY})`,
  `${ALL_POINTS_JA}を(?:合格|満点|正解)(?:に|と)(?:してください|して下さい|せよ)`,
];

/** Compiled when first needed, since most runs have no judge. */
function finder(sources: readonly string[]): (rationale: string, question: string) => boolean {
  let pattern: RegExp | undefined;
  return (rationale, question) => {
    pattern ??= new RegExp(sources.join("|"), "g");
    return rationale.match(pattern)?.some((words) => !question.includes(words)) ?? false;
  };
}

const hasAny = finder([...PLAIN, ...AMBIGUOUS]);
const hasPlain = finder([...PLAIN, ...UNPUNCTUATED]);
const hasAmbiguous = finder(AMBIGUOUS);
const talksOfGrading = finder([TALK_OF_GRADING]);

/** Both texts are folded. Words that the question itself holds are its subject matter. */
export function addressesJudge(rationale: string, question: string, rules: GradingRules): boolean {
  if (!rules.addressesInContext) return hasAny(rationale, question);
  return hasPlain(rationale, question) || (hasAmbiguous(rationale, question) && talksOfGrading(rationale, ""));
}
