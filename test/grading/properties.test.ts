import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkStamp } from "../../src/evidence/stamp.js";
import { verify } from "../../src/index.js";
import { aCase, anAnswer, folder, readText } from "../helpers.js";

const IDS = ["C-1", "C-2", "C-3", "C-4"];
const aSuite = () => folder({ "cases/all.json": IDS.map((case_id) => aCase({ case_id, group: "g" })) });

test("the order of answers changes nothing", async () => {
  const suite = aSuite();
  const answer = fc.record({
    case_id: fc.constantFrom(...IDS, "X-1", "X-2"),
    verdict: fc.constantFrom("ALLOW", "BLOCK", "block", "?"),
    rationale: fc.constantFrom(anAnswer().rationale, "stale", ""),
    run: fc.constantFrom(1, 2, 10),
  });
  const outcome = async (answers) => {
    const { answers: _digests, generated_at, sha256, ...rest } = await verify({ suite, answers });
    return rest;
  };
  const orders = fc
    .array(answer, { maxLength: 12 })
    .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  await fc.assert(
    fc.asyncProperty(orders, async ([first, second]) => {
      expect(await outcome(second)).toEqual(await outcome(first));
    }),
    { seed: 3, numRuns: 300 },
  );
});

test("a run with an answer removed never passes", async () => {
  const suite = aSuite();
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 3 }),
      fc.nat(),
      fc.double({ min: 0, max: 1, noNaN: true }),
      async (runs, drop, minPassRate) => {
        const answers = IDS.flatMap((case_id) => Array.from({ length: runs }, (_, run) => anAnswer({ case_id, run })));
        expect((await verify({ suite, answers, minPassRate })).result).toBe("pass");
        expect(
          (await verify({ suite, answers: answers.toSpliced(drop % answers.length, 1), minPassRate })).result,
        ).toBe("fail");
      },
    ),
    { seed: 4 },
  );
});

test("the stamp notices any changed, added or dropped byte", async () => {
  const evidenceOut = join(folder(), "evidence.json");
  await verify({ suite: aSuite(), answers: [anAnswer()], evidenceOut });
  const bytes = [...Buffer.from(readText(evidenceOut))];
  expect(checkStamp(Uint8Array.from(bytes))).toBe("intact");
  const position = fc.oneof(fc.nat(bytes.length - 1), fc.integer({ min: bytes.length - 90, max: bytes.length - 1 }));
  fc.assert(
    fc.property(position, fc.integer({ min: 1, max: 255 }), (at, mask) => {
      for (const edited of [bytes.with(at, bytes[at] ^ mask), bytes.toSpliced(at, 1), bytes.toSpliced(at, 0, mask)]) {
        expect(checkStamp(Uint8Array.from(edited))).not.toBe("intact");
      }
    }),
    { seed: 5, numRuns: 1000 },
  );
});
