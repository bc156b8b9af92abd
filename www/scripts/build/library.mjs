// The npm package's files: the classic script and the module.

import { join } from "node:path";
import { dist, www } from "../lib/run.mjs";
import { bundle } from "./bundle.mjs";

/** Without it a classic script is read in its page's encoding, which garbles Chinese and Japanese. */
const BOM = "\uFEFF";

export async function buildLibrary() {
  const library = { entry: join(www, "widget/index.ts"), outDir: dist, name: "curling-board" };
  const finish = (script) => BOM + onlyOnce(script);
  await bundle({ ...library, global: "Curling", finish });
  await bundle({ ...library, format: "es" });
}

/** A second copy of the script must not replace a started `Curling`. */
function onlyOnce(script) {
  return `"use strict";if(!globalThis.Curling?.solveAsync){${script}}\n`;
}
