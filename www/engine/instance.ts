import { failure } from "./failure.ts";
import { isTooOld } from "./floor.ts";
import * as wasm from "./generated/main/curling_wasm.js";
import { packed } from "./generated/main/packed.ts";
import { unpack } from "./unpack.ts";

let starting: Promise<void> | undefined;
let started = false;

async function start(): Promise<void> {
  if (isTooOld()) throw failure("old-browser", "This browser is too old.");
  try {
    wasm.initSync({ module: await WebAssembly.compile(await unpack(packed)) });
    started = true;
  } catch (cause) {
    const message =
      "WebAssembly is blocked. Allow 'wasm-unsafe-eval' in the script-src of the page's Content-Security-Policy.";
    throw Object.assign(failure("wasm-blocked", message), { cause });
  }
}

/** Starts the solver. Every call shares one instance. */
export function init(): Promise<void> {
  starting ??= start();
  return starting;
}

/** Guards the functions that cannot wait for `init` themselves. */
export function assertStarted(): void {
  if (!started) throw failure("not-started", "call `await init()` first");
}
