// Runs the article's listings, exactly as the page shows them, on judge text.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/index.ts";

export const listing = (page, name) =>
  page
    .locator(".program", { has: page.getByRole("heading", { name }) })
    .locator("pre")
    .textContent();

/** The code beside a figure. */
export const excerpt = (page, id) => page.locator(`#${id} > pre`).textContent();

/** Makes each replacement, and fails if the source lacks what it replaces. */
export function edited(source, replacements) {
  return replacements.reduce((text, [before, after]) => {
    expect(text).toContain(before);
    return text.replace(before, after);
  }, source);
}

export function judgeText(boards) {
  const one = (rows) => [
    `${rows[0].length} ${rows.length}`,
    ...rows.map((row) => [...row].join(" ")),
  ];
  return `${boards.flatMap((board) => one(board.split("/"))).join("\n")}\n0 0\n`;
}

function run(program, args, input) {
  return execFileSync(program, args, { input, encoding: "utf8" }).trim().split(/\s+/).map(Number);
}

export const runPython = (source, input) => run("python3", ["-c", source], input);

/** C++98, since that is what the oldest judge compiles. */
export function runCpp(source, input) {
  const folder = test.info().outputDir;
  mkdirSync(folder, { recursive: true });
  const [file, program] = [join(folder, "solution.cpp"), join(folder, "solution")];
  writeFileSync(file, source);
  execFileSync("g++", ["-std=c++98", "-O1", "-Wall", "-Wextra", "-Werror", "-o", program, file]);
  return run(program, [], input);
}
