// dist/site: one classic script for each page, because modules do not load from file://.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { dist, root, www } from "../lib/run.mjs";
import { bundle } from "./bundle.mjs";
import { generated } from "./wasm.mjs";

export const site = join(dist, "site");
const app = join(www, "app");
/** The page at the site's root, whose HTML is the project's top-level index.html. */
const HOME = "studio";
const UNBUILT_NOTICE = /[ \t]*<!-- unbuilt -->.*?<!-- \/unbuilt -->\n?/gs;

const list = (folder, ending = "") =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const entryOf = (folder) => list(folder).find((path) => /^main\.tsx?$/.test(basename(path)));

/** The folders of www/app that have a main.ts or a main.tsx. */
export function findPages() {
  return list(app)
    .filter(entryOf)
    .map((folder) => basename(folder));
}

export async function buildPage(page) {
  const source = join(app, page);
  const outDir = page === HOME ? site : join(site, page);
  // The check build has all of the main one in it, so that page needs no other.
  const alias = page === "check" ? { "./generated/main": generated("check") } : {};
  for (const entry of [entryOf(source), ...list(join(source, "lazy"), ".ts")]) {
    await bundle({ entry, outDir, name: parse(entry).name, alias });
  }
  const entry = join(app, "shell/too-old.ts");
  await bundle({ entry, outDir, name: "too-old", target: "es2015" });
  for (const html of page === HOME ? [join(root, "index.html")] : list(source, ".html")) {
    const text = readFileSync(html, "utf8").replace(UNBUILT_NOTICE, "");
    writeFileSync(join(outDir, basename(html)), text);
  }
}

/** Puts the widget in the site twice: to run, and as text, which a page on file:// could not fetch. */
export function copyWidget() {
  const script = readFileSync(join(dist, "curling-board.js"), "utf8");
  mkdirSync(site, { recursive: true });
  writeFileSync(join(site, "curling-board.js"), script);
  const source = `globalThis.curlingWidgetSource = ${JSON.stringify(script)};\n`;
  writeFileSync(join(site, "widget-source.js"), source);
}
