import { existsSync } from "node:fs";
import { join } from "node:path";
import { GatecheckError } from "../base/errors.js";
import { isFolder } from "../base/files/list.js";
import { filesUnder, suiteFiles } from "../suite/files.js";
import { locateSuite } from "../suite/locate.js";
import { type SuiteLocation, standsAlone } from "../suite/location.js";
import { MANIFEST, manifestOf, readManifest, writeManifest } from "../suite/manifest.js";
import { openSuite } from "../suite/open.js";
import { type Breach, checkManifest, resealCommand } from "../suite/seal.js";

export interface Sealed extends SuiteLocation {
  /** The manifest's name, and how many files it lists. */
  manifest: string;
  files: number;
}

/** A seal is of a whole suite, also if one file under its cases/ was named. */
function locateWhole(given: string | undefined): SuiteLocation {
  const location = locateSuite(given);
  return location.only && !standsAlone(location) ? { name: location.folder, folder: location.folder } : location;
}

function gradedFiles(location: SuiteLocation): string[] {
  if (!location.only && !isFolder(join(location.folder, "cases"))) return [];
  const { shared, cases } = suiteFiles(location);
  return [...shared, ...cases];
}

export function sealSuite(given: string | undefined, encoding?: string): Sealed {
  const location = locateWhole(given);
  const { folder, only } = location;
  const manifest = manifestOf(location);
  // Sealing a suite that does not load would only put its error off.
  for (const _ of openSuite(location, { ignoreSeal: true, encoding }).cases());
  const kept = [...(readManifest(folder, manifest)?.keys() ?? [])].filter((path) => existsSync(join(folder, path)));
  const paths = [...gradedFiles(location), ...(only ? [] : filesUnder(folder, "samples")), ...kept];
  return { ...location, manifest, files: writeManifest(folder, paths, manifest) };
}

export function checkSeal(given: string | undefined): Sealed & { breaches: Breach[] } {
  // Any folder with a manifest can be checked, such as the package's own dist.
  const location = given && existsSync(join(given, MANIFEST)) ? { name: given, folder: given } : locateWhole(given);
  const { folder } = location;
  const manifest = manifestOf(location);
  const listed = readManifest(folder, manifest);
  if (!listed?.size) {
    const problem = `${listed ? "lists no files" : "does not exist"}. To seal the suite: ${resealCommand(location)}`;
    throw new GatecheckError("bad-manifest", problem, { file: join(folder, manifest) });
  }
  return { ...location, manifest, files: listed.size, breaches: checkManifest(folder, listed, gradedFiles(location)) };
}
