// The npm package's files: the classic script and the module.

import { join } from "node:path";
import { dist, www } from "../lib/run.mjs";
import { bundle } from "./bundle.mjs";
import { PACKED_LITERAL } from "./wasm.mjs";

/** Without it a classic script is read in its page's encoding, which garbles Chinese and Japanese. */
const BOM = "\uFEFF";

export async function buildLibrary() {
  const library = { entry: join(www, "widget/index.ts"), outDir: dist, name: "curling-board" };
  const finish = (script) => BOM + onlyOnce(moveWasmToEnd(script));
  await bundle({ ...library, global: "Curling", finish });
  await bundle({ ...library, format: "es" });
}

/** Code and base64 gzip smaller when they meet only once. */
function moveWasmToEnd(script) {
  const [literal] = script.match(PACKED_LITERAL);
  const code = script.replace(literal, " packedWasm()");
  return `${code}\nfunction packedWasm(){return${literal}}`;
}

/** A second copy of the script must not replace a started `Curling`. The block also keeps functions local. */
function onlyOnce(script) {
  return `"use strict";if(!globalThis.Curling?.solveAsync){${script}}\n`;
}
