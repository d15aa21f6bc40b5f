import { defineConfig } from "vitest/config";

export default defineConfig({
  // Many tests start the built command several times.
  test: { maxWorkers: "100%", include: ["test/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 180_000 },
});
