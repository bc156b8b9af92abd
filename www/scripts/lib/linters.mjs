import { buildWasm } from "../build/wasm.mjs";
import { WASM_TARGET } from "../setup/rust.mjs";
import { run, runPackage, www } from "./run.mjs";

const clippy = (...args) => run("cargo", ["clippy", "--quiet", ...args, "--", "-D", "warnings"]);

export const linters = {
  rustfmt: () => run("cargo", ["fmt", "--all", "--check"]),
  clippy() {
    clippy("--workspace", "--all-targets");
    clippy("-p", "curling-wasm", "--features", "check");
    clippy("-p", "curling-wasm", "--target", WASM_TARGET);
    clippy("-p", "curling-wasm", "--target", WASM_TARGET, "--features", "check");
  },
  biome() {
    runPackage("@biomejs/biome", "biome", ["check", "--error-on-warnings"], { cwd: www });
  },
  async tsc() {
    // The engine's types are generated from Rust.
    await buildWasm("main");
    await buildWasm("check");
    runPackage("typescript", "tsc", ["-p", www]);
  },
};
