// npm run format [-- PATH...]: formats and safely fixes everything, or the given paths under www/.

import { resolve } from "node:path";
import { rustfmt } from "./lib/linters.mjs";
import { main, runPackage } from "./lib/run.mjs";
import { setUp } from "./setup/index.mjs";

await main((paths) => {
  setUp();
  if (paths.length === 0) rustfmt();
  const args = ["check", "--write", ...paths.map((path) => resolve(path))];
  runPackage("@biomejs/biome", "biome", args);
});
