import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { type Bench, gatecheck } from "./bench.js";
import { writeSuite } from "./generate.js";
import { describe, heading, type Measured, measure, row } from "./measure.js";

const QUESTIONS = 1000;
const CONCURRENCY = 32;
const LATENCY_MS = 100;

/** `run --model` against a server on loopback that takes a fixed time to give a recorded answer. */
export async function liveModel({ root, dice }: Bench): Promise<void> {
  const cwd = join(root, "live");
  const passing = writeSuite(cwd, { cases: QUESTIONS, lang: "en", layout: "jsonl" }, dice);
  const { answers } = JSON.parse(readFileSync(join(cwd, "answers.json"), "utf8")) as { answers: unknown[] };
  const server = createServer(async (request, response) => {
    const [body] = await Promise.all([text(request), setTimeout(LATENCY_MS)]);
    const content = JSON.stringify(answers[Number(/GEN-(\d+)/.exec(body)?.[1])]);
    response.end(JSON.stringify({ choices: [{ finish_reason: "stop", message: { content } }] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const subject = `--model recorded --base-url http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
    const args = `run ${subject} --concurrency ${CONCURRENCY} --answers-out live.jsonl --overwrite --evidence-out evidence.json`;
    const [result] = (await measure([{ cwd, argv: gatecheck(args), says: `${passing} passed` }], 5)) as [Measured];
    const ideal = (Math.ceil(QUESTIONS / CONCURRENCY) * LATENCY_MS) / 1000;
    heading("Live", "Time", "Ideal", "Time / ideal");
    row(
      `${QUESTIONS} questions, ${LATENCY_MS} ms each, ${CONCURRENCY} at once`,
      describe(result),
      `${ideal} s`,
      `${(result.seconds / ideal).toFixed(2)}x`,
    );
  } finally {
    server.close();
  }
}
