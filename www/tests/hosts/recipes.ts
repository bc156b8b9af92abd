// Reads docs/embedding.md, so that what is tested is what readers copy.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/run.mjs";
import { expect, install, write } from "../support/projects.ts";

function section(heading: string) {
  const doc = readFileSync(join(root, "docs/embedding.md"), "utf8");
  const text = doc.split(/^## /m).find((part) => part.startsWith(`${heading}\n`));
  expect(text, `the section "${heading}"`).toBeDefined();
  return text;
}

/** Installs the package and `hostPackages`, then copies the script and writes each file as told. */
export function followRecipe(heading, project, tarball, hostPackages = []) {
  const text = section(heading);
  install(project, tarball, ...hostPackages);
  const script = readFileSync(join(project, "node_modules/curling-board/dist/curling-board.js"));
  for (const [, name] of text.matchAll(/Copy the script to `(.+?)`/g)) {
    write(project, { [name]: script });
  }
  for (const [, name] of text.matchAll(/Save \[the Markdown page\]\S+ as `(.+?)`/g)) {
    write(project, { [name]: filesOf("Figures in Markdown")["curling.md"] });
  }
  write(project, filesOf(heading));
}

/** The files that a section spells out, by name. */
export function filesOf(heading) {
  const found = section(heading).matchAll(/^`(\S+)`:\n\n(`{3,})\w+\n(.*?)^\2$/gms);
  return Object.fromEntries([...found].map(([, name, , content]) => [name, content]));
}

export function recommendedPolicy() {
  return section("Content Security Policy").match(/^Content-Security-Policy: (.*)$/m)[1];
}
