// Builds the Rust before Vite needs it, and again whenever it changes under the dev server.
import { resolve, sep } from "node:path";
import type { Plugin } from "vite";
import { buildWasm } from "../build/wasm.mjs";
import { root } from "../lib/run.mjs";
import { setUpRust } from "../setup/rust.mjs";

/** The check build has all of the main one in it, so it serves every page under the dev server. */
function variantFor(environment: { name: string; mode: string }): "main" | "check" {
  return environment.mode !== "build" || environment.name === "check" ? "check" : "main";
}

const isRust = (path: string): boolean =>
  path.endsWith("Cargo.toml") ||
  (path.endsWith(".rs") && resolve(path).startsWith(resolve(root, "crates") + sep));

export function wasm(): Plugin {
  return {
    name: "curling:wasm",
    enforce: "pre",
    buildStart() {
      setUpRust();
      buildWasm(variantFor(this.environment));
    },
    resolveId: {
      filter: { id: /^\.\/generated\/main\// },
      handler(id, importer) {
        return this.resolve(id.replace("main", variantFor(this.environment)), importer);
      },
    },
    configureServer(server) {
      server.watcher.on("all", (_, path) => {
        if (!isRust(path)) return;
        try {
          buildWasm("check");
          server.hot.send({ type: "full-reload" });
        } catch {
          const message = "The Rust does not build. The terminal says why.";
          server.hot.send({ type: "error", err: { message, stack: "" } });
        }
      });
    },
  };
}
