// What every script does first. These modules run before any npm package is there, so they import none.

import { Failure } from "../lib/run.mjs";
import { setUpPackages } from "./packages.mjs";
import { setUpRust } from "./rust.mjs";

/** Installs what a build needs, and puts a Rust with the wasm target first on this process's PATH. */
export function setUp() {
  if (!isSupportedNode(process.versions.node)) {
    throw new Failure(
      `This needs Node 22.12 or later, or 20.19 or a later 20, and found ${process.version}.`,
    );
  }
  setUpPackages();
  setUpRust();
}

/** What Vite and rolldown support, as `engines` in package.json says. */
export function isSupportedNode(version) {
  const [major, minor] = version.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}
