import { defineConfig } from "@playwright/test";
import base from "../../playwright.config.ts";

// Playwright only runs these tests. It cannot drive a system's Firefox or WebKit, so drivers/ does.
export default defineConfig({
  ...base,
  testDir: ".",
  testIgnore: [],
  use: {},
  projects: ["firefox", "webkit"].map((name) => ({
    name,
    outputDir: `../../../target/engines/${name}`,
  })),
});
