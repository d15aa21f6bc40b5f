import { GatecheckError } from "../errors.js";

/** Now in UTC, to the second, unless SOURCE_DATE_EPOCH fixes it. */
export function timestamp(): string {
  const fixed = process.env.SOURCE_DATE_EPOCH;
  if (fixed && !/^\d{1,11}$/.test(fixed)) {
    throw new GatecheckError(
      "usage",
      `SOURCE_DATE_EPOCH must be a whole number of seconds since 1970, not "${fixed}".`,
    );
  }
  return new Date(fixed ? Number(fixed) * 1000 : Date.now()).toISOString().replace(/\.\d+Z$/, "Z");
}
