import { rmSync } from "node:fs";
import { dist, Failure } from "../lib/run.mjs";
import { buildLibrary } from "./library.mjs";
import { buildPage, copyWidget, findPages } from "./site.mjs";
import { buildTypes } from "./types.mjs";
import { buildWasm } from "./wasm.mjs";

/**
 * Builds the named parts, or all of dist/ afresh. Call `setUp` first.
 * The parts are "wasm", "library" and "types", which need it, and the pages, which need the library.
 */
export async function build(parts = []) {
  const known = ["wasm", "library", "types", ...findPages()];
  const unknown = parts.find((part) => !known.includes(part));
  if (unknown) throw new Failure(`There is no part "${unknown}". There are: ${known.join(", ")}.`);
  const wanted = parts.length > 0 ? parts : known;
  const pages = findPages().filter((page) => wanted.includes(page));

  await buildWasm("main");
  if (pages.includes("check")) await buildWasm("check");
  if (parts.length === 0) rmSync(dist, { recursive: true, force: true });
  if (wanted.includes("library") || pages.length > 0) await buildLibrary();
  if (wanted.includes("types")) await buildTypes();
  if (pages.length > 0) copyWidget();
  for (const page of pages) await buildPage(page);
}
