import { root } from "../lib/run.mjs";

/** Bundles `entry` into `outDir` as NAME.js (a classic script) or NAME.mjs, and NAME.css if it has styles. */
export async function bundle({ entry, outDir, name, format = "iife", global = "page" }) {
  // Imported late, since set-up may only just have installed it.
  const { build } = await import("vite");
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: {
      outDir,
      emptyOutDir: false,
      reportCompressedSize: false,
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
}
