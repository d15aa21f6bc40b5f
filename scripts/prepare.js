// Builds on install. A global install from git runs this without the build's dependencies, so it fetches them.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const options = {
  stdio: ["ignore", 2, 2],
  env: { ...process.env, npm_config_global: "false", npm_config_dry_run: "false" },
};
if (!existsSync("node_modules/tsx")) execSync("npm ci --ignore-scripts --include=dev --prefix .", options);
execSync("npm run --silent bundle", options);
