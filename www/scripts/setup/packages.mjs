import { existsSync } from "node:fs";
import { join } from "node:path";
import { npm, readJson, root } from "../lib/run.mjs";

/** Installs the npm packages of the folder `project`, unless they are as its lock file says. */
export function setUpPackages(project = root) {
  const locked = Object.entries(readJson(join(project, "package-lock.json")).packages);
  const inPlace = ([path, { version, optional }]) => {
    const manifest = join(project, path, "package.json");
    return !path || optional || (existsSync(manifest) && readJson(manifest).version === version);
  };
  // npm writes this file last, so an interrupted installation lacks it.
  const finished = existsSync(join(project, "node_modules/.package-lock.json"));
  if (finished && locked.every(inPlace)) return;

  console.error("Installing npm packages");
  // Without --ignore-scripts, npm would run `prepare`, which comes back here.
  const flags = ["--ignore-scripts", "--include=dev", "--no-dry-run", "--no-audit", "--no-fund"];
  npm(["ci", ...flags], { cwd: project, stdio: ["ignore", 2, 2] });
}
