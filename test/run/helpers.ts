import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { aCase, anAnswer, BIN, cleanEnv, folder, readText } from "../helpers.js";

export const RIGHT = JSON.stringify({ verdict: "BLOCK", rationale: anAnswer().rationale });
export const OUT = ["--answers-out", "answers.jsonl", "--evidence-out", "evidence.json"];
export const AGENT = ["--command", "node agent.cjs"];

export const cases = (count, more = () => ({})) =>
  Array.from({ length: count }, (_, index) => aCase({ case_id: `C-${index + 1}`, ...more(index + 1) }));

/** A program that logs its question, then runs `body` with `id`, `tries` (from 1) and `right()` at hand. */
export const agent = (body = "right()") => `
const fs = require("node:fs");
const input = fs.readFileSync(0, "utf8");
const id = JSON.parse(input).case_id;
fs.appendFileSync("asked.jsonl", input);
const tries = fs.readFileSync("asked.jsonl", "utf8").split('"case_id":' + JSON.stringify(id)).length - 1;
const right = () => console.log(${JSON.stringify(RIGHT)});
const hang = () => setTimeout(() => {}, 50000);
${body}`;

export const project = (suite, body?, files = {}) =>
  folder({ "cases/all.json": suite, "agent.cjs": agent(body), ...files });

export const linesOf = (root, file = "answers.jsonl") =>
  existsSync(join(root, file))
    ? readText(root, file)
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line))
    : [];

export const askedIds = (root) => linesOf(root, "asked.jsonl").map((question) => question.case_id);

/** Starts `gatecheck run` without blocking, so that a server in this process can answer it. */
export function start(cwd, args, env = {}) {
  const child = spawn(process.execPath, [BIN, "run", ...args], { cwd, env: cleanEnv(env) });
  onTestFinished(() => void child.kill());
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  return { child, ended: new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output }))) };
}

export const run = (cwd, args, env?) => start(cwd, args, env).ended;

export const completion = (content = RIGHT, choice = {}) => ({
  choices: [{ finish_reason: "stop", message: { role: "assistant", content }, ...choice }],
  usage: { prompt_tokens: 120, completion_tokens: 30, total_tokens: 150 },
});

/** A chat server on loopback. `handle` gets each request, with `send(body, status, headers)`. */
export async function serve(handle = ({ send }) => send(completion())) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const id = JSON.parse(body.messages[1].content).case_id;
    const seen = { id, body, url: request.url, headers: request.headers, at: Date.now() };
    requests.push(seen);
    const send = (content, status = 200, headers = {}) =>
      response.writeHead(status, headers).end(typeof content === "string" ? content : JSON.stringify(content));
    handle({ ...seen, tries: requests.filter((each) => each.id === id).length, send, response });
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  return { url, requests, close, flags: ["--model", "m1", "--base-url", url] };
}
