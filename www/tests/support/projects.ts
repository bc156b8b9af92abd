// Projects outside the checkout, which get the package as a user would.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { npm, quiet, run } from "../../scripts/lib/run.mjs";
import { test as base, expect } from "./index.ts";

export const test = base.extend<{ project: string }, { tarball: string }>({
  /** The file that `npm pack` makes of the present build. */
  tarball: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    ({}, use) =>
      inTemporaryFolder((folder) => {
        const flags = ["--ignore-scripts", "--json", "--pack-destination", folder];
        const [{ filename }] = JSON.parse(npm(["pack", ...flags], quiet));
        return use(join(folder, filename));
      }),
    { scope: "worker" },
  ],

  /** A folder with nothing but a package.json. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  project: ({}, use) =>
    inTemporaryFolder((folder) => {
      write(folder, { "package.json": JSON.stringify({ private: true, type: "module" }) });
      return use(folder);
    }),
});

async function inTemporaryFolder(body: (folder: string) => Promise<void>) {
  const folder = mkdtempSync(join(tmpdir(), "curling-"));
  try {
    await body(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function write(folder: string, files: Record<string, string | Buffer>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export function install(project: string, ...packages: string[]) {
  const flags = ["--no-audit", "--no-fund", "--prefer-offline"];
  npm(["install", ...flags, ...packages], { ...quiet, cwd: project });
}

/** Runs a module with Node in `project`, and returns the JSON that it prints. */
export function runModule(project: string, source: string) {
  write(project, { "run.mjs": source });
  return JSON.parse(run(process.execPath, ["run.mjs"], { ...quiet, cwd: project }));
}

export { expect };
