// Which --encoding the commands on a suite need.
import { GatecheckError } from "../base/errors.js";
import { decodeText } from "../base/files/decode.js";
import { readBytes } from "../base/files/read.js";
import { ENCODING_ADVICE, TABLE_FILE } from "../base/files/table.js";
import { isUnmarked } from "../suite/encoding.js";

/** That of CSV from Japanese Excel. */
const LIKELIEST = "shift_jis";

export interface TableEncoding {
  /** Undefined if it is not known. */
  name: string | undefined;
  isGiven: boolean;
}

function decode(tables: readonly string[], encoding: string | undefined): void {
  for (const file of tables) decodeText(readBytes(file), { file, encoding, advice: ENCODING_ADVICE });
}

function areIn(tables: readonly string[], encoding: string | undefined): boolean {
  try {
    decode(tables, encoding);
    return true;
  } catch (error) {
    if (error instanceof GatecheckError && error.code === "bad-encoding") return false;
    throw error;
  }
}

/** Undefined if the tables among `files` need none. A given one that does not fit them is refused. */
export function tableEncoding(files: readonly string[], given: string | undefined): TableEncoding | undefined {
  const tables = files.filter((file) => TABLE_FILE.test(file) && isUnmarked(file));
  if (given !== undefined && tables.length > 0) {
    decode(tables, given);
    return { name: given, isGiven: true };
  }
  if (areIn(tables, undefined)) return undefined;
  return { name: areIn(tables, LIKELIEST) ? LIKELIEST : undefined, isGiven: false };
}
