// npm test [-- STEP...]: every check but the slow ones, which are `npm run test:hosts`.

import { build } from "./build/index.mjs";
import { linters } from "./lib/linters.mjs";
import { main, run, runPackage, windows, www } from "./lib/run.mjs";
import { checkSize } from "./lib/size.mjs";
import { runSteps } from "./lib/steps.mjs";
import { setUp } from "./setup/index.mjs";
import { needTools } from "./setup/system.mjs";

const steps = {
  ...linters,
  rust: () => run("cargo", ["test", "--workspace", "--no-fail-fast"]),
  build: () => build(),
  size: checkSize,
  browser: () => runPackage("@playwright/test", "playwright", ["test", "-c", www]),
};

await main(async (names) => {
  needTools("chromium", "g++", "python3", "rsvg-convert", "pdftoppm", ...(windows ? [] : ["ps"]));
  setUp();
  await runSteps(steps, names);
});
