import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist, Failure } from "./run.mjs";

/** Not a budget to work towards: it only catches an accident, such as a large dependency. */
const ALARM = 130_000;

const show = (bytes) => bytes.toLocaleString("en");

/** Prints the gzipped size of dist/curling-board.js, and throws if that is over the alarm. */
export function checkSize() {
  const size = gzipSync(readFileSync(join(dist, "curling-board.js")), { level: 9 }).length;
  console.log(`curling-board.js: ${show(size)} bytes gzipped`);
  if (size > ALARM)
    throw new Failure(`That is over ${show(ALARM)}. Did something get in by accident?`);
}
