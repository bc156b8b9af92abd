// Vitest runs this once, so that the tests see the Rust as it is now.
import { buildWasm } from "../../scripts/build/wasm.mjs";
import { setUp } from "../../scripts/setup/index.mjs";

export function setup() {
  setUp();
  buildWasm("main");
}
