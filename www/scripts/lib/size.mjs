import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist, Failure } from "./run.mjs";

const BUDGET = 60_000;
/** Base64 that begins with gzip's magic number. */
const PACKED_WASM = /H4sI[A-Za-z0-9+/=]{1000,}/;

const gzipped = (text) => gzipSync(text, { level: 9 }).length;
const show = (bytes) => bytes.toLocaleString("en");

/** Prints the gzip size of dist/curling-board.js and its shares, and throws if it is over budget. */
export function checkSize() {
  const script = readFileSync(join(dist, "curling-board.js"), "utf8");
  const total = gzipped(script);
  const js = gzipped(script.replace(PACKED_WASM, ""));
  const shares = `wasm ${show(total - js)}, JS and CSS ${show(js)}`;
  console.log(`curling-board.js: ${show(total)} of ${show(BUDGET)} bytes gzip (${shares})`);
  if (total > BUDGET) throw new Failure(`That is ${show(total - BUDGET)} bytes too many.`);
}
