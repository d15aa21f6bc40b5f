export interface SuiteLocation {
  /** How output names the suite: as the user gave it. */
  name: string;
  folder: string;
  /** If one file was named: its path from the folder. */
  only?: string;
}

/** A file outside any suite's cases/. Nothing beside it is read, since that could be anyone's environment.json. */
export function standsAlone({ only }: SuiteLocation): boolean {
  return only !== undefined && !only.startsWith("cases/");
}
