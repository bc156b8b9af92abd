import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PACKED_LITERAL } from "../build/wasm.mjs";
import { dist, Failure } from "./run.mjs";

const BUDGET = 130_000;

const gzipped = (text) => gzipSync(text, { level: 9 }).length;
const show = (bytes) => bytes.toLocaleString("en");

/** Prints the gzip size of dist/curling-board.js and its shares, and throws if it is over budget. */
export function checkSize() {
  const script = readFileSync(join(dist, "curling-board.js"), "utf8");
  const total = gzipped(script);
  const js = gzipped(script.replace(PACKED_LITERAL, ""));
  const shares = `wasm ${show(total - js)}, JS and CSS ${show(js)}`;
  console.log(`curling-board.js: ${show(total)} of ${show(BUDGET)} bytes gzip (${shares})`);
  if (total > BUDGET) throw new Failure(`That is ${show(total - BUDGET)} bytes too many.`);
}
