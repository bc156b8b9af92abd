// npm run test:hosts [-- PLAYWRIGHT ARGUMENTS]: the recipes of docs/embedding.md, and git installs.

import { join } from "node:path";
import { build } from "./build/index.mjs";
import { main, runPackage, www } from "./lib/run.mjs";
import { setUp } from "./setup/index.mjs";
import { needTools } from "./setup/system.mjs";

await main(async (args) => {
  needTools("chromium", "firefox", "git", "python3");
  setUp();
  await build(["library", "types"]);
  runPackage("@playwright/test", "playwright", ["test", "-c", join(www, "tests/hosts"), ...args]);
});
