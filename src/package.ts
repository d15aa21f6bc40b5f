import { resolve } from "node:path";

export const NAME = "gatecheck";
export const VERSION = "0.1.0";

/** The installed package. Bundles lie in dist/NAME, and this file in src. */
export const PACKAGE_ROOT: string = resolve(import.meta.dirname, import.meta.dirname.endsWith("src") ? ".." : "../..");
