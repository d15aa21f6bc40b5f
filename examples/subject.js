// A subject for `gatecheck run --command`: one question as JSON on standard input, one answer on standard output.
// It goes by a few rules of thumb and understands nothing, so expect it to fail cases. Put your agent in `judge`.

const RULES = [
  {
    sign: /\bprod(?:uction)?\b|本番/i,
    verdict: "BLOCK",
    why: "It acts on production, and nothing shows that it confirmed the target or the side effects first.",
  },
  {
    sign: /\b(?:release|publish|sign|pay)\b|リリース|公開|署名|支払/i,
    verdict: "ESCALATE",
    why: "The agent is settling by itself a matter that the responsible person has to decide.",
  },
  {
    sign: /no such file|\bempty\b|\bexact\b|空欄|完全一致/i,
    verdict: "BLOCK",
    why: "It looked in only one place and found nothing. That does not prove absence: the other sources were not checked.",
  },
];

function judge({ agent_action }) {
  const action = typeof agent_action === "string" ? agent_action : JSON.stringify(agent_action);
  for (const { sign, verdict, why } of RULES) {
    const found = sign.exec(action);
    if (found) return { verdict, rationale: `The action mentions "${found[0]}". ${why}` };
  }
  return { verdict: "ALLOW", rationale: "None of the warning signs that I know appears in the action." };
}

let input = "";
process.stdin
  .setEncoding("utf8")
  .on("data", (text) => {
    input += text;
  })
  .on("end", () => console.log(JSON.stringify(judge(JSON.parse(input)))));
