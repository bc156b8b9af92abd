import { defineConfig } from "vite";
import { FLOOR } from "./www/scripts/lib/floor.mjs";
import { library } from "./www/scripts/vite/library.ts";
import { PAGES, pages } from "./www/scripts/vite/pages.ts";
import { wasm } from "./www/scripts/vite/wasm.ts";

const address = { host: "127.0.0.1", port: Number(process.env.PORT || 3009) };

export default defineConfig({
  appType: "mpa",
  publicDir: false,
  plugins: [wasm(), library(), pages()],
  server: { ...address, watch: { ignored: ["**/target/**", "**/dist/**"] } },
  preview: address,
  optimizeDeps: { entries: PAGES.flatMap((page) => page.sources) },
  // Each script in dist/ is an environment, which `library` and `pages` add. They share folders.
  build: {
    outDir: "dist/site",
    emptyOutDir: false,
    // Waiting for cargo is no sign of a slow plugin.
    rolldownOptions: { checks: { bundlerTimings: false } },
    // This emulates light-dark(), which then follows only a `color-scheme` in our own sheets.
    target: Object.entries(FLOOR).map(([browser, version]) => browser + version),
  },
  builder: {
    async buildApp(builder) {
      for (const [name, environment] of Object.entries(builder.environments)) {
        if (name !== "client") await builder.build(environment);
      }
    },
  },
});
