import { exactJson } from "../json/source.js";
import { compilePolicy, type PolicyOptions, readPolicy } from "./load.js";
import { parseRequest, type Stage } from "./request.js";
import type { Engine } from "./rule.js";
import { type PolicyRuling, published } from "./ruling.js";

export interface PolicyRequest {
  stage?: Stage;
  step: { type: string; name: string; input: unknown; output?: unknown; context?: object | null };
}

export interface Policy {
  format: Engine["format"];
  /** The names of the rules in force. */
  rules: string[];
  /** What was accepted but has no effect, such as a misspelt key. */
  warnings: string[];
  /** Takes a request or its JSON text. Only text can tell 5000.0 from 5000. */
  decide(request: PolicyRequest | string): PolicyRuling;
}

export async function openPolicy(source: string | object, options: PolicyOptions): Promise<Policy> {
  const { engine, warnings, decide } = await (typeof source === "string"
    ? readPolicy(source, options)
    : compilePolicy(Buffer.from(exactJson(source)), "policy", options));
  return {
    format: engine.format,
    rules: engine.rules.map((rule) => rule.name),
    warnings,
    decide: (request) => {
      const text = typeof request === "string" ? request : (JSON.stringify(request) ?? "");
      return published(decide(parseRequest(text, { file: "request" })));
    },
  };
}
