// Finds or makes a Rust toolchain that can build WebAssembly.

import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ask, Failure, root, run, which, windows } from "../lib/run.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const RUSTUP_MINUTES = 3;

/** The project's folder in the user's cache. */
export function cacheFolder() {
  const usual = { darwin: join(homedir(), "Library/Caches"), win32: process.env.LOCALAPPDATA };
  const cache = process.env.XDG_CACHE_HOME || usual[process.platform] || join(homedir(), ".cache");
  return join(cache, "curling-board");
}

/** The oldest Rust that builds the project, such as "1.88". */
const OLDEST = /^rust-version = "(.+)"/m.exec(readFileSync(join(root, "Cargo.toml"), "utf8"))[1];

/** Leaves a toolchain with the wasm target first on PATH, by the least intrusive means that works. */
export function setUpRust() {
  if (isSuitable("rustc") || adoptCached() || createCached()) return;
  const version = versionOf("rustc");
  if (!version) {
    throw new Failure("Rust is not installed. Get it from https://rustup.rs and run this again.");
  }
  if (!isNewEnough(version)) {
    throw new Failure(
      `This needs Rust ${OLDEST} or later, and found ${version}. Run:\n\n  rustup update`,
    );
  }
  if (!addWithRustup()) {
    throw new Failure(
      `Rust needs its WebAssembly target. Run:\n\n  rustup target add ${WASM_TARGET}`,
    );
  }
}

const versionOf = (rustc) => ask(rustc, ["--version"])?.split(" ")[1];
const isNewEnough = (version) => version.localeCompare(OLDEST, "en", { numeric: true }) >= 0;
const isSuitable = (rustc) => hasWasmTarget(rustc) && isNewEnough(versionOf(rustc));

function hasWasmTarget(rustc) {
  const folder = ask(rustc, ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (!folder || !existsSync(folder)) return false;
  return readdirSync(folder).some((name) => name.startsWith("libstd-"));
}

function adoptCached() {
  const prefix = join(cacheFolder(), "rust");
  const bin = join(prefix, windows ? "Library/bin" : "bin");
  // micromamba fills in its history last, so a toolchain without one was interrupted.
  const history = statSync(join(prefix, "conda-meta/history"), { throwIfNoEntry: false });
  if (!history?.size || !isSuitable(join(bin, "rustc"))) return false;
  process.env.PATH = bin + delimiter + process.env.PATH;
  return true;
}

function createCached() {
  if (!which("micromamba")) return false;
  const prefix = join(cacheFolder(), "rust");
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  console.error(`Downloading ${packages.join(" and ")} from conda-forge into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ["--override-channels", "-c", "conda-forge"];
  const made = attempt("micromamba", ["create", "-y", "-q", "-p", prefix, ...channel, ...packages]);
  return made && adoptCached();
}

function addWithRustup() {
  if (!which("rustup")) return false;
  console.error(`Running rustup target add ${WASM_TARGET}, for at most ${RUSTUP_MINUTES} minutes`);
  // Where its server cannot be reached, rustup waits for ever.
  const bound = { timeout: RUSTUP_MINUTES * 60_000, killSignal: "SIGKILL" };
  return attempt("rustup", ["target", "add", WASM_TARGET], bound) && hasWasmTarget("rustc");
}

function attempt(program, args, options) {
  try {
    run(program, args, { stdio: ["ignore", 2, 2], ...options });
    return true;
  } catch (error) {
    console.error(error.message);
    return false;
  }
}
