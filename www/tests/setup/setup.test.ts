import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { www } from "../../scripts/lib/run.mjs";
import { isSupportedNode } from "../../scripts/setup/index.mjs";
import { isInstalled } from "../../scripts/setup/packages.mjs";

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "curling-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("Node must be one that Vite supports", () => {
  const versions = ["18.20.0", "20.18.3", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "24.0.0"];
  expect(versions.filter(isSupportedNode)).toEqual(["20.19.0", "22.12.0", "24.0.0"]);
});

test("an installation that lacks a package's native code is not complete", () => {
  const project = emptyFolder();
  function write(path, content) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), JSON.stringify(content));
  }
  const version = "1.0.0";
  const native = (os) => ({ version, optional: true, os: [os], cpu: [process.arch] });
  write("package-lock.json", {
    packages: {
      "node_modules/tool": { version, optionalDependencies: { here: version, there: version } },
      "node_modules/here": native(process.platform),
      "node_modules/there": native("another"),
    },
  });
  write("node_modules/.package-lock.json", {});
  write("node_modules/tool/package.json", { version });
  expect(isInstalled(project)).toBe(false);
  write("node_modules/here/package.json", { version });
  expect(isInstalled(project)).toBe(true);
});

test("a Rust that is too old is named", () => {
  const folder = emptyFolder();
  writeFileSync(join(folder, "rustc"), "#!/bin/sh\necho rustc 1.9.0\n", { mode: 0o755 });
  const { status, stderr } = spawnSync(process.execPath, [join(www, "scripts/size.mjs")], {
    env: { PATH: folder, XDG_CACHE_HOME: folder },
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/Rust 1\.\d+ or later, and found 1\.9\.0/),
  ]);
});
