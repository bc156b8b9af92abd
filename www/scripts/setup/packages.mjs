import { existsSync } from "node:fs";
import { join } from "node:path";
import { npm, readJson, root } from "../lib/run.mjs";

/** Installs the npm packages, unless they are as the lock file says. */
export function setUpPackages() {
  if (isInstalled(root)) return;
  console.error("Installing npm packages");
  // Without --ignore-scripts, npm would run `prepare`, which comes back here.
  const flags = ["--ignore-scripts", "--include=dev", "--include=optional", "--no-dry-run"];
  npm(["ci", ...flags, "--no-audit", "--no-fund"], { stdio: ["ignore", 2, 2] });
}

export function isInstalled(project) {
  // npm writes this file last, so an interrupted installation lacks it.
  if (!existsSync(join(project, "node_modules/.package-lock.json"))) return false;
  const { packages } = readJson(join(project, "package-lock.json"));

  const isInPlace = (path) => {
    const manifest = join(project, path, "package.json");
    return existsSync(manifest) && readJson(manifest).version === packages[path].version;
  };
  const suitsThisMachine = (path) =>
    packages[path]?.os?.includes(process.platform) && packages[path].cpu?.includes(process.arch);
  // A package's native code is optional to npm, which leaves it out in silence on a wrong Node.
  const hasNativeCode = (path) => {
    const names = Object.keys(packages[path].optionalDependencies ?? {});
    const builds = names.map((name) => `node_modules/${name}`).filter(suitsThisMachine);
    return builds.length === 0 || builds.some(isInPlace);
  };
  const required = Object.keys(packages).filter((path) => path && !packages[path].optional);
  return required.every((path) => isInPlace(path) && hasNativeCode(path));
}
