import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../lib/run.mjs";

/**
 * Bundles `entry` into `outDir` as NAME.js (a classic script) or NAME.mjs, and NAME.css if it has
 * styles. `finish` may wrap the minified code, and `alias` is Vite's.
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
      target: "es2022",
      // The first with light-dark(), whose emulation would ignore an inherited colour scheme.
      cssTarget: ["chrome123", "firefox121", "safari17.5"],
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
