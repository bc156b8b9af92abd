// What every script does first. These modules run before any npm package is there, so they import none.

import { Failure } from "../lib/run.mjs";
import { setUpPackages } from "./packages.mjs";
import { setUpRust } from "./rust.mjs";

/** Installs what a build needs, and puts a Rust with the wasm target first on this process's PATH. */
export function setUp() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Failure(`This needs Node 20.19 or later, and found ${process.version}.`);
  }
  setUpPackages();
  setUpRust();
}
