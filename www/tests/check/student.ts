import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect } from "../support/index.ts";

const RIGHT = readFileSync(
  new URL("../../../crates/cli/tests/check/programs/depth.py", import.meta.url),
  "utf8",
).replace("ORDER", "RDLU");

/** Edits that turn a right Python solution into a wrong one. */
export const edits = {
  none: ["", ""],
  touching: ["if (i, j) != (r, c):", "if True:"],
  neverBreaks: ["grid[i + dr][j + dc] = 0", ""],
  notRestored: ["grid[i + dr][j + dc] = cell", ""],
  limit11: ["left == 0", "left < 0"],
  swapped: ["w, h =", "h, w ="],
  staleGrid: ["< h and 0 <= j + dc < w", "< 20 and 0 <= j + dc < 20"],
  leftEdge: ["0 <= j + dc", "0 < j + dc"],
  oneTooMany: ["print(answer if", "print(answer + 1 if"],
  winsAnyway: ["else -1", "else 1"],
};

export function run([old, replacement], input: string) {
  expect(RIGHT).toContain(old);
  const source = RIGHT.replace(old, replacement);
  return execFileSync("python3", ["-c", source], { input, encoding: "utf8" });
}

export const ADDRESS = "check/index.html";
export const file = (buffer) => ({ name: "a.txt", mimeType: "text/plain", buffer });

export async function useOwnFile(page: Page, text: string) {
  await page.getByRole("button", { name: "My own file" }).click();
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles(file(Buffer.from(text)));
}

export const outputBox = (page: Page) => page.locator(".output").getByRole("textbox");

export async function testFile(page: Page) {
  const box = page.locator("textarea[readonly]");
  await expect(box).toHaveValue(/\n0 0\n$/);
  return box.inputValue();
}

/** Runs the edited program on the page's test file, and gives the page its output. */
export async function submit(page: Page, edit) {
  await outputBox(page).fill(run(edit, await testFile(page)));
  await expect(page.locator(".verdict")).toBeVisible();
}
