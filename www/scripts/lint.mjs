// npm run lint [-- LINTER...]: rustfmt, clippy, biome and tsc.

import { linters } from "./lib/linters.mjs";
import { main } from "./lib/run.mjs";
import { runSteps } from "./lib/steps.mjs";
import { setUp } from "./setup/index.mjs";

await main(async (names) => {
  setUp();
  await runSteps(linters, names);
});
