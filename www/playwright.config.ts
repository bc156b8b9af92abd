import { defineConfig } from "@playwright/test";
import { needTools } from "./scripts/setup/system.mjs";

const [executablePath] = needTools("chromium");

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  testIgnore: ["tests/engines/**", "tests/hosts/**", "tests/package/**"],
  outputDir: "../target/playwright",
  reporter: "list",
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Generous, so that a loaded machine passes too. No test measures time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 60_000,
    locale: "en-US",
    screenshot: "only-on-failure",
    launchOptions: { executablePath },
  },
});
