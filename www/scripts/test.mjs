// npm test [-- STEP...]: every check but the slow ones, which are `npm run test:hosts`.

import { join } from "node:path";
import { build } from "./build/index.mjs";
import { linters } from "./lib/linters.mjs";
import { main, run, runPackage, windows, www } from "./lib/run.mjs";
import { checkSize } from "./lib/size.mjs";
import { runSteps } from "./lib/steps.mjs";
import { setUp } from "./setup/index.mjs";
import { needTools } from "./setup/system.mjs";

const playwright = (...args) => runPackage("@playwright/test", "playwright", ["test", ...args]);

/** The main journeys, in an engine other than Chromium. */
function journeys(engine, ...tools) {
  needTools(engine, ...tools);
  playwright("-c", join(www, "tests/engines"), "--project", engine);
}

function webkit() {
  if (process.platform === "linux") journeys("webkit", "xvfb");
  else console.log("NOT RUN: these journeys need WebKitGTK's driver, which is for Linux.");
}

const steps = {
  ...linters,
  rust: () => run("cargo", ["test", "--no-fail-fast"]),
  unit: () => runPackage("vitest", "vitest", ["run", "-c", join(www, "vitest.config.ts")]),
  build: () => build(),
  size: checkSize,
  package: () => playwright("-c", join(www, "tests/package")),
  browser: () => playwright("-c", www),
  firefox: () => journeys("firefox"),
  webkit,
};

await main(async (names) => {
  needTools("chromium", "g++", "python3", "rsvg-convert", "pdftoppm", ...(windows ? [] : ["ps"]));
  setUp();
  await runSteps(steps, names);
});
