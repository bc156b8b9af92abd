// What every script does first. These modules run before any npm package is there, so they import none.

import { setUpPackages } from "./packages.mjs";
import { setUpRust } from "./rust.mjs";

/** Installs what a build needs, and puts a Rust with the wasm target first on this process's PATH. */
export function setUp() {
  setUpPackages();
  setUpRust();
}
