// Rust → www/engine/generated/VARIANT: cargo, wasm-bindgen, wasm-opt, then deflate and base64.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { ask, root, run, runPackage, www } from "../lib/run.mjs";
import { WASM_TARGET } from "../setup/rust.mjs";

const FEATURES = { main: [], check: ["--features", "check"] };

/** With CURLING_DEBUG=1 stack traces have the names of Rust's functions. */
const DEBUG = process.env.CURLING_DEBUG === "1";

export const generated = (variant) => join(www, "engine/generated", variant);

/** Builds the variant "main" or "check", unless nothing that goes into it has changed. */
export function buildWasm(variant) {
  const folder = generated(variant);
  const stamp = join(folder, "inputs.sha256");
  const inputs = hashOfInputs(variant);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return;

  console.error(`Building the ${variant} wasm`);
  const module = compile(variant);
  rmSync(folder, { recursive: true, force: true });
  const flags = DEBUG ? ["--keep-names"] : [];
  run("cargo", ["run", "--quiet", "-p", "xtask", "--", module, folder, ...flags]);
  const wasm = join(folder, "curling_wasm_bg.wasm");
  // The check build is not in the authors' script, and the dev server should not wait.
  if (variant === "main" && !DEBUG) optimise(wasm);
  const packed = deflateSync(readFileSync(wasm), { level: 9 }).toString("base64");
  writeFileSync(join(folder, "packed.ts"), `export const packed: string = "${packed}";\n`);
  writeFileSync(stamp, inputs);
}

function optimise(path) {
  // wasm-opt is itself wasm here, and for so small a job its threads and its JIT cost more than they save.
  const options = { nodeFlags: ["--liftoff-only"], env: { ...process.env, BINARYEN_CORES: "1" } };
  runPackage("binaryen", "wasm-opt", [path, "-Oz", "-o", path], options);
}

/** Runs cargo, and returns the path of the module it wrote. */
function compile(variant) {
  const what = ["-p", "curling-wasm", "--target", WASM_TARGET, ...FEATURES[variant]];
  const how = ["--profile", "wasm", "--message-format", "json-render-diagnostics"];
  const messages = run("cargo", ["build", ...what, ...how, ...withoutLocalPaths()], {
    stdio: ["ignore", "pipe", 2],
  });
  const outputs = messages
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).filenames ?? []);
  return outputs.findLast((path) => path.endsWith(".wasm"));
}

/** Rust writes the source file of every possible panic into the module, and with it the user's name. */
function withoutLocalPaths() {
  const folders = [homedir(), process.env.CARGO_HOME ?? join(homedir(), ".cargo")];
  const flags = folders.map((folder) => `--remap-path-prefix=${folder}=`);
  return ["--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`];
}

// Both variants share one output of cargo's, so cargo alone would rebuild each every time.
function hashOfInputs(variant) {
  const paths = ["Cargo.toml", "Cargo.lock"].map((name) => join(root, name));
  for (const crate of ["core", "wasm", "xtask", ...(variant === "check" ? ["check"] : [])]) {
    const source = join(root, "crates", crate, "src");
    const entries = readdirSync(source, { recursive: true, withFileTypes: true });
    const files = entries.filter((entry) => entry.isFile());
    paths.push(join(source, "../Cargo.toml"), ...files.map((f) => join(f.parentPath, f.name)));
  }
  const hash = createHash("sha256").update(ask("rustc", ["--version"]) + DEBUG);
  for (const path of [fileURLToPath(import.meta.url), ...paths.sort()]) {
    hash.update(readFileSync(path));
  }
  return hash.digest("hex");
}
