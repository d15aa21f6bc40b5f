import { resolve } from "node:path";

export const NAME = "gatecheck";
export const VERSION = "0.3.0";

/** The installed package. Bundles lie in dist/NAME, and this file in src/base. */
export const PACKAGE_ROOT: string = resolve(import.meta.dirname, "../..");
