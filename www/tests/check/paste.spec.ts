// Outputs as people paste them, and what the tab keeps.
import { expect, test } from "../support/index.ts";
import { ADDRESS, edits, file, outputBox, run, submit, testFile, useOwnFile } from "./student.ts";

test.beforeEach(({ page }) => page.goto(ADDRESS));

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await outputBox(page).press("ControlOrMeta+v");
}

test("each bad paste gets its own message, in view on a phone, and no verdict", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await submit(page, edits.none);
  const right = await outputBox(page).inputValue();
  const lines = right.split("\n");
  for (const [output, message] of [
    ["2\n1\n", /stops after 2 of 100 answers.*See board 3/],
    ["2\n1\n-", /middle of its last number/],
    [lines.slice(40).join("\n"), /top is missing: this fits the last 60/],
    [`${right}-1\n`, /Too many lines/],
    [`2\n<b>Case 2</b>\n`, /Line 2 is not an answer: “<b>Case 2<\/b>”/],
    [lines.join(" "), /Line 1 holds several numbers/],
    [await testFile(page), /looks like the input file/],
    ["1\n4\n-1\n4\n10\n-1\n", /the statement’s sample/],
    ["2\nSegmentation fault", /crashed.*-fsanitize/],
    ["2\nTraceback (most recent call last):\nEOFError", /report that begins on line 2/],
    ["bash: ./a.out: No such file or directory", /did not start/],
    ["#include <cstdio>", /source code/],
    ["$ ./a.out < tests-1.txt\n$", /freopen/],
  ]) {
    await paste(page, output);
    await expect(page.locator(".problem")).toHaveText(message);
    await expect(page.locator(".problem")).toBeInViewport({ ratio: 0.9 });
    await expect(page.locator(".score")).toHaveCount(0);
  }
  await paste(page, `$ ./a.out\n${right}Press any key to continue`);
  await expect(page.getByText(/shell’s own lines were left out.*IDE’s own lines/)).toBeVisible();
  await expect(page.locator(".score")).toContainText("are right");
});

test("an output for another seed is called that, or suspected of it", async ({ page }) => {
  const first = await testFile(page);
  await page.getByLabel("Seed").fill("123456789");
  await page.keyboard.press("Enter");
  await expect(page.locator("textarea[readonly]")).not.toHaveValue(first);
  await testFile(page);
  await paste(page, run(edits.leftEdge, first));
  await expect(page.locator(".finding h2")).toHaveText("Is this the output for another file?");
  await paste(page, run(edits.none, first));
  await expect(page.locator(".problem")).toContainText("right output for the test file of seed 1,");
  await page.getByRole("button", { name: "Use that file" }).click();
  await expect(page.locator(".score")).toContainText("are right");
});

test("an output that the first release kept is not judged against today's file", async ({
  page,
}) => {
  const output = "2\n1\n-1\n2\n3\n".repeat(10);
  for (const [paired, message] of [
    ["-1490201577", "This output is for the file before."],
    ["", "may be the output for another file"],
  ]) {
    await page.evaluate(
      (stored) => {
        for (const [name, value] of Object.entries(stored))
          sessionStorage.setItem(`curling.check.${name}`, value);
      },
      { source: "crafted", seed: "1", output, paired },
    );
    await page.reload();
    await expect(page.getByText(message)).toBeVisible();
    await expect(outputBox(page)).toHaveValue(output);
    await expect(page.locator(".score")).toHaveCount(0);
  }
});

test("a reload keeps the chosen board and the last keystroke", async ({ page }) => {
  await submit(page, edits.neverBreaks);
  await page.locator(".choices button").nth(20).click();
  await page.reload();
  const chosen = page.locator(".choices button").nth(20);
  await expect(chosen).toHaveAttribute("aria-pressed", "true");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await outputBox(page).fill("7");
  await page.reload();
  await expect(outputBox(page)).toHaveValue("7");
});

test("a file that is too large to keep is announced", async ({ page }) => {
  await useOwnFile(page, `2 1\n2 3\n0 0\n${" ".repeat(6_000_000)}`);
  await expect(page.getByText("a reload will lose it").first()).toBeVisible();
});

test("a file that cannot be opened takes the old verdict away", async ({ page }) => {
  await submit(page, edits.none);
  await page.evaluate(() => {
    File.prototype.arrayBuffer = () => Promise.reject(new Error("The file is gone."));
  });
  await page
    .locator("input[type=file]")
    .last()
    .setInputFiles(file(Buffer.from("2")));
  await expect(page.locator(".problem")).toBeVisible();
  await expect(page.locator(".score")).toHaveCount(0);
});

test("an output file from PowerShell is read", async ({ page }) => {
  const output = run(edits.none, await testFile(page)).replaceAll("\n", "\r\n");
  const utf16 = Buffer.from(`\ufeff${output}`, "utf16le");
  await page.locator("input[type=file]").last().setInputFiles(file(utf16));
  await expect(page.locator(".score")).toContainText("are right");
});

test("an output is not judged against the next seed's file", async ({ page }) => {
  await submit(page, edits.none);
  await page.getByLabel("Seed").fill("10");
  await page.keyboard.press("Enter");
  for (const look of [() => {}, () => page.reload()]) {
    await look();
    await expect(page.getByText("This output is for the file before.")).toBeVisible();
    await expect(page.locator(".score")).toHaveCount(0);
  }
  await submit(page, edits.none);
  await expect(page.locator(".score")).toContainText("are right");
});
