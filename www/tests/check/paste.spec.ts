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
    ["2\n1\n^C", /Only 2 answers for 100 boards.*came:\^C/],
    ["const dx = [\n0\n];", /Only 1 answer.*came:\];.*left out.*const dx/],
    [`${right}-1\n`, /Too many answers for 100 boards/],
    ["2\n<b>Case 2</b>\n1", /Line 2 stands between two answers.*<b>Case 2<\/b>/],
    [lines.join(" "), /alone on its line. The text begins:2 1 -1/],
    ["'a.exe' 不是内部或外部命令", /begins:'a.exe' 不是/],
    ["1\n4\n-1\n4\n10\n-1\n", /the statement’s sample/],
    ["\n", /empty.*freopen/],
  ]) {
    await paste(page, output);
    await expect(page.locator(".problem")).toHaveText(message);
    await expect(page.locator(".problem")).toBeInViewport({ ratio: 0.9 });
    await expect(page.locator(".verdict")).toHaveCount(0);
  }
  await paste(page, `$ ./a.out\n${right}Press any key to continue`);
  await expect(page.getByText(/were left out.*a judge would reject it/)).toBeVisible();
  await expect(page.locator(".output pre")).toHaveText(["$ ./a.out", "Press any key to continue"]);
  await expect(page.locator(".verdict")).toContainText("are right");
});

test("a right output for another seed is called that", async ({ page }) => {
  const first = await testFile(page);
  await page.getByLabel("Seed").fill("123456789");
  await expect(page.locator("textarea[readonly]")).not.toHaveValue(first);
  await paste(page, run(edits.none, first));
  await expect(page.locator(".problem")).toContainText("right output for some seed’s test file");
  await page.getByLabel("Seed").fill("1");
  await expect(page.locator(".verdict")).toContainText("are right");
});

test("a reload keeps the chosen board and the last keystroke", async ({ page }) => {
  await submit(page, edits.neverBreaks);
  const [chosen] = await page.getByLabel("Wrong board").selectOption({ index: 20 });
  await page.reload();
  await expect(page.getByLabel("Wrong board")).toHaveValue(chosen);
  await outputBox(page).fill("7");
  await page.reload();
  await expect(outputBox(page)).toHaveValue("7");
});

test("a file that is too large to keep is announced", async ({ page }) => {
  await useOwnFile(page, `2 1\n2 3\n0 0\n${" ".repeat(6_000_000)}`);
  await expect(page.getByText("a reload will lose it").first()).toBeVisible();
});

test("a file that cannot be opened changes nothing, and the page says so", async ({ page }) => {
  await submit(page, edits.none);
  await page.evaluate(() => {
    File.prototype.arrayBuffer = () => Promise.reject(new Error("The file is gone."));
  });
  await page
    .locator("input[type=file]")
    .last()
    .setInputFiles(file(Buffer.from("2")));
  await expect(page.locator(".problem")).toContainText("not opened, so nothing has changed");
  await expect(outputBox(page)).toHaveValue(/^2\n1\n/);
});

test("an output file from PowerShell is read", async ({ page }) => {
  const output = run(edits.none, await testFile(page)).replaceAll("\n", "\r\n");
  const utf16 = Buffer.from(`\ufeff${output}`, "utf16le");
  await page.locator("input[type=file]").last().setInputFiles(file(utf16));
  await expect(page.locator(".verdict")).toContainText("are right");
});

test("an output is not judged against the next seed's file", async ({ page }) => {
  await submit(page, edits.none);
  await page.getByLabel("Seed").fill("10");
  for (const look of [() => {}, () => page.reload()]) {
    await look();
    await expect(page.getByText("This output is for the file before.")).toBeVisible();
    await expect(page.locator(".verdict")).toHaveCount(0);
  }
  await submit(page, edits.none);
  await expect(page.locator(".verdict")).toContainText("are right");
});
