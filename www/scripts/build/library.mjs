// The npm package's files: the classic script and the module.

import { join } from "node:path";
import { dist, www } from "../lib/run.mjs";
import { bundle } from "./bundle.mjs";

export async function buildLibrary() {
  const library = { entry: join(www, "widget/index.ts"), outDir: dist, name: "curling-board" };
  await bundle({ ...library, global: "Curling" });
  await bundle({ ...library, format: "es" });
}
