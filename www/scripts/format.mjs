// npm run format [-- PATH...]: formats and safely fixes everything, or the given paths under www/.

import { resolve } from "node:path";
import { main, run, runPackage, www } from "./lib/run.mjs";
import { setUp } from "./setup/index.mjs";

await main((paths) => {
  setUp();
  if (paths.length === 0) run("cargo", ["fmt", "--all"]);
  const args = ["check", "--write", ...paths.map((path) => resolve(path))];
  runPackage("@biomejs/biome", "biome", args, { cwd: www });
});
