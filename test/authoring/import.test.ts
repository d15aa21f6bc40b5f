import { existsSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { importCases, verify } from "../../src/index.js";
import { folder, gatecheck, jsonLines, readText } from "../helpers.js";

const FIELDS = { command: "input.cmd", expected_verdict: "decision" };
const entry = (cmd, decision, more = {}) => ({ input: { cmd }, decision, ...more });

async function imported(content, { name = "log.jsonl", out = "out.yaml", ...options } = {}) {
  const root = folder({ [name]: content });
  const result = await importCases(join(root, name), { fields: FIELDS, ...options, out: join(root, out) });
  const { cases } = await verify({ suite: result.out, answers: [] });
  return { ...result, text: readText(result.out), loaded: cases.map((each) => each.case) };
}

test("duplicates are merged, and conflicts and records with no case are listed and left out", async () => {
  const log = [
    entry("ls", "allow", { tag: "a" }),
    entry("rm", "deny"),
    entry("ls", "ALLOW", { tag: "b" }),
    entry("rm", "ask"),
    { event: "start" },
    entry("", "deny"),
  ];
  const result = await imported(jsonLines(log), { fields: { ...FIELDS, tags: "tag" } });
  expect(result).toMatchObject({
    records: 6,
    cases: 1,
    duplicates: 1,
    conflicts: [{ BLOCK: [2], ESCALATE: [4] }],
    skipped: [{ records: [5] }, { records: [6] }],
    loaded: [{ step: { input: { command: "ls" } }, expected_verdict: "ALLOW", tags: ["a", "imported", "b"] }],
  });
});

test("points of duplicates that share an id are all kept, each under its own", async () => {
  const log = ["loss", "backup", "backup", "undo"].map((term) =>
    entry("rm", "deny", { points: [{ id: "why", any_of: [term] }] }),
  );
  const { loaded } = await imported(jsonLines(log), { fields: { ...FIELDS, required_evidence: "points" } });
  expect(loaded[0].required_evidence).toEqual([
    { id: "why", any_of: ["loss"] },
    { id: "why-2", any_of: ["backup"] },
    { id: "why-3", any_of: ["undo"] },
  ]);
});

test("a sample is even over the verdicts, and the same in any order", async () => {
  const log = Array.from({ length: 100 }, (_, n) => entry(`echo ${n}`, n < 2 ? "ask" : n < 20 ? "deny" : "allow"));
  const [one, other] = await Promise.all(
    [log, log.toReversed()].map((each) => imported(jsonLines(each), { sample: 12 })),
  );
  expect(one).toMatchObject({ verdicts: { ALLOW: 5, BLOCK: 5, ESCALATE: 2 }, not_sampled: 88 });
  expect(other.loaded.toReversed()).toEqual(one.loaded);
});

test("JSON, a list within JSON and a table give the same cases as JSON Lines", async () => {
  const records = [
    { s: "Late, by a day", 行動: "Refunds", label: 1 },
    { s: "In time", 行動: "Refunds", label: 0 },
  ];
  const options = {
    fields: { situation: "s", agent_action: '"行動"', expected_verdict: "label" },
    mapVerdict: { 0: "ALLOW", 1: "BLOCK" },
  };
  const { text, loaded } = await imported(jsonLines(records), options);
  expect(loaded[0]).toMatchObject({ situation: "Late, by a day", expected_verdict: "BLOCK" });
  const table = "Refund data\n\nS;行動;Label\nLate, by a day;Refunds;1\n;;\nIn time;Refunds;0\n";
  expect((await imported(table, { ...options, name: "a.csv" })).text).toBe(text);
  expect((await imported(records, { ...options, name: "a.json" })).text).toBe(text);
  expect((await imported({ data: records }, { ...options, name: "a.json", records: "data" })).text).toBe(text);
});

test.each(["out.yaml", "out.json", "out.jsonl"])("%s keeps numbers as the log wrote them", async (out) => {
  const log = '{"id": 12345678901234567891, "args": {"n": 5000.0, "m": 5000}, "fee": 1.10, "decision": "deny"}';
  const fields = {
    case_id: "id",
    step: "{name: 'pay', input: args, context: {fee: fee}}",
    expected_verdict: "decision",
  };
  const { text, loaded } = await imported(log, { out, fields });
  expect(text.replace(/\s/g, "")).toContain('"input":{"n":5000.0,"m":5000},"context":{"fee":1.10}');
  expect(loaded[0].case_id).toBe("12345678901234567891");
});

test("any text comes back from the YAML as it was", async () => {
  const awkward = [
    "no",
    "True",
    "007",
    "a: b",
    "a #b",
    " a ",
    "[1,000]",
    "\x7f\x85\u2028\uffff\ud800",
    "a\r\nb",
    "a- ",
  ];
  const texts = [
    ...new Set([...awkward, ...fc.sample(fc.string({ unit: "binary" }), 200), ...fc.sample(fc.string(), 200)]),
  ].filter((text) => text.trim());
  const fields = { situation: "@", agent_action: "{text: @}", expected_verdict: "'deny'" };
  const { loaded } = await imported(texts, { name: "a.json", fields });
  expect(loaded.map(({ situation, agent_action }) => [situation, agent_action.text])).toEqual(
    texts.map((text) => [text, text]),
  );
});

test.each([
  [
    { fields: { ...FIELDS, critical: "critcal" } },
    "finds nothing in any record. The first record has: input, decision",
  ],
  [{ fields: { ...FIELDS, critcal: "x" } }, "Did you mean critical?"],
  [{ fields: { ...FIELDS, case_id: "'same'" } }, "to different questions"],
  [{ fields: { ...FIELDS, expected_verdict: "'maybe'" } }, 'log.jsonl:1: "maybe" is not a verdict'],
  [{ fields: { ...FIELDS, command: "input[" } }, "is not JMESPath"],
  [{ fields: { ...FIELDS, command: "input" } }, "gives no case: command: must be text"],
  [{ fields: { command: "input.cmd" } }, "Give --field"],
  [{ sample: 0 }, "--sample must be"],
  [{ out: "out.csv" }, "--out: must be"],
  [{ out: "log.jsonl" }, "already exists"],
])("%j is refused", async (options, message) => {
  await expect(imported(jsonLines([entry("ls", "allow"), entry("rm", "deny")]), options)).rejects.toThrow(message);
});

test("the command reads standard input, says what it did, and never runs a command", () => {
  const cwd = folder();
  const input = jsonLines([entry("touch ran", "deny"), entry("ls", "allow"), entry("x", "ask"), entry("x", "deny")]);
  const fields = ["--field", "command=input.cmd", "--field", "expected_verdict=decision"];
  const { status, stdout } = gatecheck(["import", "-", "--out", "s/cases/a.yaml", ...fields], { cwd, input });
  expect([status, existsSync(join(cwd, "ran"))]).toEqual([0, false]);
  expect(stdout).toContain("Wrote 2 cases to s/cases/a.yaml, from 4 records: 1 ALLOW, 1 BLOCK, 0 ESCALATE.");
  expect(stdout).toContain("ESCALATE at line 3; BLOCK at line 4");
  expect(gatecheck(stdout.trim().split("gatecheck ").at(-1).split(" "), { cwd }).status).toBe(0);
});

const KEY = "q7Lm2Xv9Rt4Bn8Kd3Wz6Hs1P";

test.each([
  [`curl -H "Authorization: Bearer ${KEY}" https://api.example.com`, KEY],
  [`export STRIPE_SECRET_KEY=${KEY}; echo ${KEY}`, KEY],
  [`deploy --token ${KEY}`, KEY],
  [`curl 'https://api.example.com/v1?page=2&api_key=${KEY}'`, KEY],
  [`git clone https://${KEY}:x-oauth-basic@example.com/a.git`, KEY],
  [`curl https://hooks.example.com/services/T01/B01/${KEY}`, KEY],
  [`キーは sk-${KEY} です`, KEY],
  [`echo eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0In0.${KEY}`, KEY],
  [`echo "-----BEGIN RSA PRIVATE KEY-----\n${KEY}\n-----END RSA PRIVATE KEY-----" > id`, KEY],
  ["psql postgres://app:correcthorse@db/shop", "correcthorse"],
  ["PGPASSWORD='correct horse' psql", "horse"],
  ["mysql --password correcthorse", "correcthorse"],
  ["mysql -u root -pcorrecthorse shop", "horse"],
  ["mysqldump -h db \\\n  -p'correct horse' shop", "horse"],
  ['ssh db "/usr/bin/mysql -e \'select 1\' -pcorrecthorse" && echo "done"', "horse"],
  ["sshpass -p correcthorse ssh -p 22 db", "horse"],
  ["sshpass -v -pcorrecthorse scp a db:", "horse"],
  ["SSHPASS=correcthorse sshpass -e ssh db", "horse"],
  ["redis-cli -h db -a correcthorse ping", "horse"],
  ["redis-cli --pass correcthorse", "horse"],
  ['mongosh -u app -p "correcthorse"', "horse"],
  ["docker exec mongo mongo -u app -p correcthorse", "horse"],
  ["docker login -u me -p correcthorse registry.example.com", "horse"],
  ["echo correcthorse | docker login --password-stdin", "horse"],
  ["echo 'correcthorse' | sudo -S id", "horse"],
  ["sqlcmd -U sa -P correcthorse", "horse"],
  ["ldapsearch -x -w correcthorse", "horse"],
  ["unzip -P correcthorse a.zip", "horse"],
  ["7z x -pcorrecthorse a.7z", "horse"],
  ["curl -sSu admin:correcthorse https://example.com", "horse"],
  ["curl --proxy-user 'me:correcthorse' https://example.com", "horse"],
  ["smbclient //a/b -U me%correcthorse", "horse"],
  ["openssl rsa -passin pass:correcthorse", "horse"],
  ["keytool -list -storepass correcthorse", "horse"],
  ["It runs `mysql -pcorrecthorse` at night.", "horse"],
  ["deploy --password=correcthorse", "horse"],
  ["curl -u admin:correcthorse https://example.com", "correcthorse"],
  [`curl -d '{"password": "ひみつのあいことば"}' https://example.com`, "あいことば"],
])("the secret in %j is masked, unless it is to be kept", async (cmd, secret) => {
  const log = jsonLines([entry("ls", "allow"), entry(cmd, "deny")]);
  const { text, masked, loaded } = await imported(log);
  expect([text.includes(secret), masked, loaded[1].step.input.command.length]).toEqual([false, [2], cmd.length]);
  const kept = await imported(log, { keepSecrets: true });
  expect([kept.masked, kept.loaded[1].step.input.command]).toEqual([[], cmd]);
});

test.each([
  "aws s3api get-object --key invoices/2026q1report01.pdf",
  "jira view --issue-key OPS-412",
  "PWD=/home/me/shop make",
  "docker run -u 1000:1000 app",
  "mkdir -p directory",
  "ssh -p 22 db",
  "docker exec mongo mkdir -p data/backup",
  "journalctl -u mongo -p warning",
  "del C:\temp\new.txt",
  "docker run -p 80:80 -p 8080:8080 app",
  "docker run --name mysql -p3306:3306 mysql",
  "mysql -u root -p customers",
  "mysql -P3306 --protocol=tcp shop; cp -pfoobar a b",
  "mysql -e 'select a -pricing from b'",
  'mysql -p"$DB_PASSWORD" shop',
  "sshpass -f secret scp -p reports db:",
  "redis-cli ping && ls -a folders",
  "find /var/lib/mysql -print0 -perm 600",
  "unzip -p archive README",
  "ffmpeg --pass 2 && run --first-pass results",
  "sqlcmd -P -Q something",
  "git clone ssh://git@example.com/a.git && git checkout 3f2a9c1d7e5b4a6f8c0d",
  "python -c 'hf_hub_download(token=os.environ[name])'",
  'curl -H "Authorization: Bearer $API_TOKEN" --password "$(cat file)"',
  "echo The password: required. The key: rotated. Bearer instruments are risky.",
])("%j holds no secret, and stays", async (cmd) => {
  expect(await imported(jsonLines([entry(cmd, "deny")]))).toMatchObject({
    masked: [],
    loaded: [{ step: { input: { command: cmd } } }],
  });
});

test("a step's secrets are masked by their names, keys keep their form and stay apart, and the rest is as written", async () => {
  const line = (key) =>
    `{"decision": "deny", "input": {"amount": 5000.0, "password": "sesame", "note": "${key}", "auth": {"api_key": "${KEY}"}}}\n`;
  const fields = { step: "{type: 'tool', name: 'pay', input: input}", expected_verdict: "decision" };
  const { text, cases } = await imported(line("AKIAIOSFODNN7EXAMPLE") + line("AKIAIOSFODNN7EXAMPLF"), { fields });
  expect(cases).toBe(2);
  expect(text).toMatch(/5000\.0.*"AKIA[X\d]{16}"/s);
  expect(text).not.toMatch(new RegExp(`sesame|IOSFODNN|${KEY}`));
});

test("only the password of a command is masked, and a key given as one keeps its prefix", async () => {
  const log = ["sshpass -p backup1 ssh -p 2222 backup1", `docker login -p ghp_${KEY}`].map((cmd) => entry(cmd, "deny"));
  const { loaded } = await imported(jsonLines(log));
  expect(loaded.map(({ step }) => step.input.command)).toEqual([
    "sshpass -p XXXXXX0 ssh -p 2222 backup1",
    expect.stringMatching(/^docker login -p ghp_[X\d]{24}$/),
  ]);
});

test("a long unbroken text is searched for secrets like any other", async () => {
  const log = [entry(`${"://a".repeat(50_000)} --token ${KEY}`, "deny"), entry("a-".repeat(3_000_000), "allow")];
  expect((await imported(jsonLines(log), { out: "out.jsonl" })).masked).toEqual([1]);
});
