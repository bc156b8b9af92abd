import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { FLOOR } from "../lib/floor.mjs";
import { root } from "../lib/run.mjs";

/** No static blocks, so that a figure in Safari 15 or 16.0 can say that the browser is too old. */
const SYNTAX = "safari16";

/**
 * Bundles `entry` into `outDir` as NAME.js (a classic script) or NAME.mjs, and NAME.css if it has
 * styles. `finish` may wrap the minified code, and `alias` and `target` are Vite's.
 */
export async function bundle(options) {
  const { entry, outDir, name, format = "iife", global = "page", finish, alias } = options;
  // Imported late, since set-up may only just have installed it.
  const { build } = await import("vite");
  const [{ output }] = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    resolve: { alias },
    build: {
      write: false,
      target: options.target ?? SYNTAX,
      // This emulates light-dark(), which then follows only a `color-scheme` in our own sheets.
      cssTarget: Object.entries(FLOOR).map(([browser, version]) => browser + version),
      rolldownOptions: { output: { strict: format === "iife" } },
      lib: {
        entry,
        formats: [format],
        name: global,
        fileName: () => `${name}.${format === "es" ? "mjs" : "js"}`,
        cssFileName: name,
      },
    },
  });
  for (const { fileName, code, source } of output) {
    save(join(outDir, fileName), source ?? finish?.(code) ?? code);
  }
}

/** Leaves an unchanged file alone: npm 10 runs `prepare` in the packing test, while others read dist/. */
export function save(path, content) {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
