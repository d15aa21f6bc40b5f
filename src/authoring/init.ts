import { join } from "node:path";
import { refuseTaken } from "../base/files/guard.js";
import { readBytes } from "../base/files/read.js";
import { writeFiles } from "../base/files/write.js";
import { PACKAGE_ROOT } from "../base/package.js";
import { filesUnder, spellingsOf, suiteFiles } from "../suite/files.js";
import { locateSuite } from "../suite/locate.js";
import { standsAlone } from "../suite/location.js";
import { MANIFEST } from "../suite/manifest.js";

const STARTER = join(PACKAGE_ROOT, "templates", "starter");

/** What the starter's `$schema` fields point to, copied so that editors need no network. */
const SCHEMAS = ["cases", "case", "vocabulary", "subject", "answers", "answer"].map(
  (name) => `schemas/${name}.schema.json`,
);

export const SUBJECT = "subject.yaml";
export const JUDGE = "judge.yaml";

/** Writes the starter suite, or an unsealed copy of another, and returns the relative paths written. */
export function initSuite(target: string, from: string | undefined): string[] {
  const location = locateSuite(from ?? STARTER);
  const { folder } = location;
  const { shared, cases } = suiteFiles(location);
  const extras = location.only ? [] : ["samples", "policies", ...(folder === PACKAGE_ROOT ? [] : ["schemas"])];
  const own = [...shared, ...cases, ...extras.flatMap((name) => filesUnder(folder, name))];
  const sources = new Map(own.map((path) => [standsAlone(location) ? `cases/${path}` : path, join(folder, path)]));
  if (from === undefined) {
    for (const path of [SUBJECT, JUDGE]) sources.set(path, join(STARTER, path));
    for (const path of SCHEMAS) sources.set(path, join(PACKAGE_ROOT, path));
  }

  // A manifest already there would seal the new files out, and a shared file in another form would clash with them.
  const clashing = shared.flatMap((path) => spellingsOf(path.replace(/\.\w+$/, "")));
  refuseTaken(
    [...sources.keys(), ...clashing, MANIFEST].map((path) => join(target, path)),
    "Choose another folder",
  );
  writeFiles(Array.from(sources, ([path, source]) => ({ file: join(target, path), content: [readBytes(source)] })));
  return [...sources.keys()];
}
