import { defineConfig } from "@playwright/test";
import usual from "../../playwright.config.ts";

// These run apart from the rest: on `npm pack`, npm 10 rebuilds dist/ whatever it is told.
export default defineConfig(usual, {
  testDir: ".",
  testIgnore: [],
  outputDir: "../../../target/playwright-package",
  workers: 1,
});
