// The hosts' own programs, at the versions that the recipes are known to work with.

import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { quiet, run, which, windows } from "../../scripts/lib/run.mjs";
import { cacheFolder } from "../../scripts/setup/rust.mjs";

const MDBOOK = "0.5.2";
const MKDOCS_MATERIAL = "9.8.3";
export const VITEPRESS = ["vitepress@1.6.4"];
export const REACT = [
  "react@19.3",
  "react-dom@19.3",
  "@types/react@19",
  "@types/react-dom@19",
  "@vitejs/plugin-react@6.4",
  "vite@8.4",
];

/** A folder of the user's cache, which `fill` fills once. An interrupted one is begun again. */
function cached(name: string, fill: (folder: string) => void) {
  const folder = join(cacheFolder(), name);
  if (!existsSync(join(folder, "complete"))) {
    console.log(`Installing ${name} into ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    fill(folder);
    writeFileSync(join(folder, "complete"), "");
  }
  return folder;
}

export function mdbook(project: string, ...args: string[]) {
  const home = cached(`mdbook-${MDBOOK}`, (folder) => {
    if (which("micromamba") && !windows) {
      const channel = ["--override-channels", "-c", "conda-forge"];
      run("micromamba", ["create", "-y", "-p", folder, ...channel, `mdbook=${MDBOOK}`], quiet);
    } else {
      run("cargo", ["install", "--root", folder, `mdbook@${MDBOOK}`], quiet);
    }
  });
  run(join(home, "bin/mdbook"), args, { ...quiet, cwd: project });
}

export function mkdocs(project: string, ...args: string[]) {
  const python = (folder) => join(folder, windows ? "Scripts" : "bin", "python");
  const home = cached(`mkdocs-material-${MKDOCS_MATERIAL}`, (folder) => {
    run("python3", ["-m", "venv", folder], quiet);
    run(python(folder), ["-m", "pip", "install", `mkdocs-material==${MKDOCS_MATERIAL}`], quiet);
  });
  run(python(home), ["-m", "mkdocs", ...args], { ...quiet, cwd: project });
}
