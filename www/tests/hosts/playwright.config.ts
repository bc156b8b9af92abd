import { defineConfig } from "@playwright/test";
import usual from "../../playwright.config.ts";

export default defineConfig(usual, {
  testDir: ".",
  testIgnore: [],
  outputDir: "../../../target/playwright-hosts",
  workers: 1,
  // A test may have to compile its host, or this whole project.
  timeout: 30 * 60_000,
});
