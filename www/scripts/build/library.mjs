// The npm package's files: the classic script and the module.

import { join } from "node:path";
import { dist, www } from "../lib/run.mjs";
import { bundle } from "./bundle.mjs";
import { PACKED_LITERAL } from "./wasm.mjs";

/** Without it a classic script is read in its page's encoding, which garbles Chinese and Japanese. */
const BOM = "\uFEFF";

export async function buildLibrary() {
  const library = { entry: join(www, "widget/index.ts"), outDir: dist, name: "curling-board" };
  await bundle({ ...library, global: "Curling", finish: (script) => BOM + moveWasmToEnd(script) });
  await bundle({ ...library, format: "es" });
}

/** Code and base64 gzip smaller when they meet only once. The block keeps the name local. */
function moveWasmToEnd(script) {
  const [literal] = script.match(PACKED_LITERAL);
  const code = script.replace(literal, " packedWasm()");
  return `"use strict";{${code}\nfunction packedWasm(){return${literal}}}\n`;
}
