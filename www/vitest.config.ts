import { defineConfig } from "vitest/config";

// Tests with no DOM are *.test.ts. Those in a browser are *.spec.ts, and Playwright runs them.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/build-wasm.ts",
    setupFiles: "tests/support/start-solver.ts",
    // Generous, so that a loaded machine passes too. No test measures time.
    testTimeout: 180_000,
  },
  cacheDir: "../node_modules/.vite",
});
