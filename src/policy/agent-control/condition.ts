import type { Field } from "../field.js";
import { type Condition, negated } from "../rule.js";
import { readJsonEvaluator } from "./json.js";
import { readList } from "./list.js";
import { readRegex } from "./regex.js";
import { type Evaluator, readSelector, type Selector } from "./selector.js";

const DEEPEST = 12;
const BRANCHES = ["and", "or", "not"] as const;
const EVALUATORS = new Map([
  ["regex", readRegex],
  ["list", readList],
  ["json", readJsonEvaluator],
]);

type Selectors = Map<string, Selector>;

/** As in Agent Control, an unknown evaluator is accepted, and fails only when it is reached. */
function readEvaluator(field: Field): Evaluator {
  const name = field.knowing(["name", "config"]).at("name");
  const config = field.at("config");
  config.dict();
  const read = EVALUATORS.get(name.someText());
  if (read) return read(config);
  name.warn(`"${name.value}" is not available offline, so a step that reaches it gets the decision error.`);
  const unavailable = new Error(`the evaluator "${name.value}" is not available offline`);
  return () => {
    throw unavailable;
  };
}

/** Reads the `selector` and `evaluator` of a node, or of a whole definition in the old flat form. */
export function readLeaf(field: Field, selectors: Selectors): Condition {
  const select = readSelector(field.at("selector"), selectors);
  const evaluate = readEvaluator(field.at("evaluator"));
  return (step) => evaluate(select(step));
}

export const isLeaf = (node: Field): boolean => node.at("selector").given || node.at("evaluator").given;

function readNode(node: Field, selectors: Selectors, depth: number): Condition {
  if (depth > DEEPEST) throw node.refuse(`lies more than ${DEEPEST} conditions deep. Flatten the tree.`);
  node.knowing(["selector", "evaluator", ...BRANCHES]);
  const [branch, ...others] = BRANCHES.filter((key) => node.at(key).given);
  if (others.length > 0 || isLeaf(node) === (branch !== undefined)) {
    throw node.refuse('must be exactly one of: "selector" with "evaluator", "and", "or", "not".');
  }
  if (branch === undefined) return readLeaf(node, selectors);
  const readChild = (child: Field): Condition => readNode(child, selectors, depth + 1);
  if (branch === "not") return negated(readChild(node.at(branch)));
  const children = node.at(branch).someItems().map(readChild);
  const settledBy = branch === "or";
  return (step) => (children.some((child) => (child(step) !== undefined) === settledBy) === settledBy ? "" : undefined);
}

export function readCondition(root: Field, selectors: Selectors): Condition {
  const condition = readNode(root, selectors, 1);
  return isLeaf(root) ? condition : (step) => (condition(step) === undefined ? undefined : "Condition tree matched");
}
