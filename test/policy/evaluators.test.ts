import { Ajv } from "ajv";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadPolicy } from "../../src/index.js";
import { control, leaf, leafOn, loadText } from "./helpers.js";

/** Each row: a config, the inputs that match, and those that do not. */
function table(name, rows) {
  it.each(rows)("%s", async (config, matching, others) => {
    const matches = await leafOn(name, config);
    expect(matching.filter((input) => matches(input) !== true)).toEqual([]);
    expect(others.filter((input) => matches(input) !== false)).toEqual([]);
  });
}

describe("regex", () => {
  table("regex", [
    ['{"pattern": "^$", "flags": null}', ['""'], ["null", "[]"]],
    ['{"pattern": "end$"}', ['"the end"'], ['"the end\\n"']],
    ['{"pattern": "^\\\\d+$"}', ["12345678901234567890123"], ['"１２"', "1e3"]],
    ['{"pattern": "^a.b$", "flags": ["IgnoreCase", "DOTALL"]}', ['"A-B"'], ['"a\\nb"']],
    ['{"pattern": "^(a+)+$"}', ['"aa"'], [`"${"a".repeat(50_000)}!"`]],
  ]);
});

describe("list", () => {
  table("list", [
    ['{"values": ["a", "b"], "logic": "all"}', ['"a"', '["a", "A"]'], ['["a", "c"]', "[]", "null"]],
    ['{"values": ["a"], "logic": "all", "match_on": "no_match"}', ['["a", "c"]', '""', "{}"], ['["a"]', "[]", "null"]],
    ['{"values": [], "match_on": "no_match"}', [], ['"a"']],
    ['{"values": [22.0, "None", "true"]}', ["22.0", "[null]", "true"], ["22", "null", '"true\\n"']],
    [
      '{"values": ["purge", "--force"], "match_mode": "contains"}',
      ['"をpurgeする"', '"a--force"'],
      ['"purged"', '"push --force"'],
    ],
    ['{"values": ["a|b"], "match_mode": "ends_with"}', ['"xa|b"'], ['"b"', '"a|bx"']],
  ]);
});

describe("json", () => {
  table("json", [
    [
      '{"required_fields": ["a.b"]}',
      ['{"a": {"b": null}}', '{"a.b": 1}', "[]", "1", "true", '"{"'],
      ['{"a": {"b": 0}}'],
    ],
    ['{"required_fields": ["a"], "allow_null_required": true}', ["{}"], ['{"a": null}', '"{\\"a\\": NaN}"']],
    ['{"required_fields": ["a"], "allow_invalid_json": true}', ['"3"', "[]"], ["null", "3", "false", '"{"', '""']],
    ['{"field_types": {"n": "integer"}}', ['{"n": 3.0}', '{"n": true}', "{}"], ['{"n": 3}']],
    ['{"field_types": {"n": "number"}}', ['{"n": 3}'], ['{"n": 3.0}', '{"n": 1e2}']],
    [
      '{"field_types": {"a": "object"}, "required_fields": ["a.b"], "allow_extra_fields": false}',
      ['{"a": {"b": 1, "c": 2}}', '{"a": {"b": 1}, "z": []}'],
      ['{"a": {"b": [{"c": 2}]}, "z": {}}'],
    ],
    ['{"required_fields": ["a"], "allow_extra_fields": false}', [], ['{"a": 1, "b": 2}']],
    [
      '{"field_constraints": {"n": {"min": 1, "max": 2}}}',
      ['{"n": 0.9}', '{"n": true}', '{"n": "1"}'],
      ['{"n": 1}', '{"n": 2.0}'],
    ],
    [
      '{"field_constraints": {"n": {"max": 9007199254740992}}}',
      ['{"n": 9007199254740993}'],
      ['{"n": 9007199254740992}'],
    ],
    [
      '{"field_constraints": {"e": {"enum": [1, "a", [0]]}}}',
      ['{"e": "A"}', '{"e": "1"}'],
      ['{"e": true}', '{"e": 1.0}', '{"e": [false]}'],
    ],
    ['{"field_constraints": {"s": {"min_length": 1}}}', ['{"s": ""}', '{"s": [1]}'], ['{"s": "a"}']],
    ['{"field_constraints": {"s": {"type": "string"}}}', ["{}"], ['{"s": 1}']],
    [
      '{"field_patterns": {"a": "^$", "b": "^True$"}}',
      ['{"b": true}', '{"a": "", "b": "true"}'],
      ['{"a": null, "b": true}'],
    ],
    ['{"field_patterns": {"a": "x", "b": "y"}, "pattern_match_logic": "any"}', ["{}", "[]"], ['{"b": "y"}']],
    ['{"json_schema": {"items": {"type": "integer"}}}', ["[1.5]", "[true]"], ["[1, 2.0]"]],
    ['{"json_schema": {"type": "string", "format": "email"}}', ['"x"'], ['"\\"x\\""']],
    ['{"json_schema": {"uniqueItems": true}}', ["[1, 1.0]", '[{"a": 1, "b": 2}, {"b": 2, "a": 1}]'], ["[1, true]"]],
    [
      '{"json_schema": {"items": {"$ref": "#/definitions/a~1b", "maximum": 0}, "definitions": {"a/b": {"minimum": 1}}}}',
      ["[0]"],
      ["[5]"],
    ],
    [
      '{"json_schema": {"$id": "https://a.example/s", "items": {"$ref": "#n"}, "$defs": {"x": {"$id": "#n", "type": "null"}}}}',
      ["[0]"],
      ["[null]"],
    ],
    [
      '{"json_schema": {"items": {"$ref": "#/components/all/0"}, "components": {"all": [{"items": {"$ref": "#"}, "type": "array"}]}}}',
      ["[0]", "[[[0]]]"],
      ["[[]]"],
    ],
    // ajv lets the first value of each of these through.
    [
      '{"json_schema": {"items": {"const": 1234567890123456789}}}',
      ["[1234567890123456788]"],
      ["[1234567890123456789]"],
    ],
    ['{"json_schema": {"items": {"type": "string", "nullable": true}}}', ["[null]"], ['["a"]']],
    ['{"json_schema": {"properties": {"__proto__": {"type": "string"}}}}', ['{"__proto__": 1}'], ["{}"]],
    ['{"json_schema": {"type": "array", "items": {"$ref": "#"}}}', ["[[1]]"], ["[[], [[]]]"]],
  ]);

  it.each(['{"$ref": "https://a.example/elsewhere"}', '{"$ref": "#"}'])(
    "gives an error for the schema %s",
    async (schema) => {
      expect((await leafOn("json", `{"json_schema": ${schema}}`))("{}")).toBe("error");
    },
  );

  it("reads Draft 7 as another validator does", async () => {
    const key = fc.constantFrom("a", "b", "ab");
    const size = fc.nat(3);
    const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
    const scalar = fc.constantFrom(null, true, false, 0, 1, 2, 1.5, "", "a", "ab");
    const { value, schema } = fc.letrec((tie) => {
      const inner = fc.oneof({ maxDepth: 2 }, fc.boolean(), tie("schema"));
      const each = (names, given) => names.split(" ").map((name) => fc.tuple(fc.constant(name), given));
      const keyword = fc.oneof(
        ...each("type", fc.constantFrom("string", "number", "integer", "array", "object", ["null", "boolean"])),
        ...each("const", tie("value")),
        ...each("enum", fc.uniqueArray(scalar, { minLength: 1 })),
        ...each("minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength", size),
        ...each("minItems maxItems minProperties maxProperties", size),
        ...each("multipleOf", fc.constantFrom(0.5, 2)),
        ...each("pattern", key),
        ...each("uniqueItems", fc.boolean()),
        ...each("required", fc.uniqueArray(key)),
        ...each("items additionalItems contains additionalProperties propertyNames not if then else", inner),
        ...each("items allOf anyOf oneOf", some(inner)),
        ...each("properties patternProperties dependencies", fc.dictionary(key, inner)),
        ...each("dependencies", fc.dictionary(key, fc.uniqueArray(key))),
      );
      return {
        value: fc.oneof(
          { maxDepth: 2 },
          scalar,
          fc.array(tie("value"), { maxLength: 3 }),
          fc.dictionary(key, tie("value")),
        ),
        schema: some(keyword).map(Object.fromEntries),
      };
    });
    const ajv = new Ajv({ strict: false });
    const property = fc.asyncProperty(schema, fc.array(value, { minLength: 10 }), async (given, values) => {
      const json_schema = JSON.parse(JSON.stringify({ items: given }));
      const policy = await loadPolicy([control("c", leaf("input", "json", { json_schema }))]);
      const fits = ajv.compile(json_schema);
      for (const input of JSON.parse(JSON.stringify(values)).map((item) => [item])) {
        expect(policy.decide({ step: { type: "llm", name: "n", input } }).decision).toBe(
          fits(input) ? "allow" : "deny",
        );
      }
    });
    await fc.assert(property, { seed: 6, numRuns: 600 });
  });
});

it.each([
  '{"json_schema": {"maximum": NaN}}',
  '{"field_constraints": {"n": {"max": Infinity}}}',
  '{"json_schema": {"items": {"$ref": "#/definitions/gone"}}}',
])("warns that %s cannot work", async (config) => {
  const text = JSON.stringify([control("c", leaf("input", "json", "CONFIG"))]).replace('"CONFIG"', () => config);
  expect((await loadText(text)).warnings).toEqual([expect.stringContaining("c.condition.evaluator.config.")]);
});
