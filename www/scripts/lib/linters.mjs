import { buildWasm } from "../build/wasm.mjs";
import { WASM_TARGET } from "../setup/rust.mjs";
import { run, runPackage, www } from "./run.mjs";

// The fuzz target is a workspace of its own.
const FUZZ = ["--manifest-path", "crates/core/fuzz/Cargo.toml"];

export function rustfmt(...args) {
  run("cargo", ["fmt", "--all", ...args]);
  run("cargo", ["fmt", ...FUZZ, ...args]);
}

const clippy = (...args) => run("cargo", ["clippy", "--quiet", ...args, "--", "-D", "warnings"]);

export const linters = {
  rustfmt: () => rustfmt("--check"),
  clippy() {
    clippy("--workspace", "--exclude", "curling-wasm", "--all-targets");
    clippy(...FUZZ, "--no-default-features");
    clippy("-p", "curling-wasm", "--target", WASM_TARGET);
    clippy("-p", "curling-wasm", "--target", WASM_TARGET, "--features", "check");
  },
  biome() {
    runPackage("@biomejs/biome", "biome", ["check", "--error-on-warnings"]);
  },
  tsc() {
    // The engine's types are generated from Rust.
    buildWasm("main");
    buildWasm("check");
    runPackage("typescript", "tsc", ["-p", www]);
    runPackage("typescript", "tsc", ["-p", "www/scripts"]);
  },
};
