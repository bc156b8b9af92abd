import { readFileSync } from "node:fs";
import { expect, expectAccessible, fileUrl, test } from "../support/index.ts";
import { edits, outputBox, run, submit, testFile } from "./student.ts";

const ADDRESS = "check/index.html";
const file = (buffer) => ({ name: "a.txt", mimeType: "text/plain", buffer });

async function useOwnFile(page, text) {
  await page.getByRole("button", { name: "My own file" }).click();
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles(file(Buffer.from(text)));
}

test.beforeEach(({ page }) => page.goto(ADDRESS));

test("the file is copied or downloaded, and follows the seed", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const first = await testFile(page);
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(first);

  await page.getByLabel("Seed").fill("-3");
  await page.keyboard.press("Enter");
  await expect(page.getByText("The seed must be a whole number")).toBeVisible();
  await expect(page.getByRole("button", { name: "Download" })).toBeDisabled();

  await page.getByLabel("Seed").fill("77");
  await page.keyboard.press("Enter");
  const second = await testFile(page);
  expect(second).not.toBe(first);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  expect((await download).suggestedFilename()).toBe("curling-77.txt");
  expect(readFileSync(await (await download).path(), "utf8")).toBe(second);
});

test("a right program is not accused, from disk and with no request", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(fileUrl(`site/${ADDRESS}`));
  await submit(page, edits.none);
  await expect(page.getByRole("heading", { name: /All \d+ answers are right/ })).toBeVisible();
  await expect(page.locator(".finding, curling-board")).toHaveCount(0);
  expect(requests.filter((url) => !/^(file|data):/.test(url))).toEqual([]);
});

for (const [edit, name, story] of [
  ["touching", "a throw into a touching block", "is not allowed: a block touches the stone"],
  ["neverBreaks", "blocks never break", "never makes throw 2 of the right route"],
  ["limit11", "a limit of 11 throws", "throw 11 is over the limit"],
  ["swapped", "width and height swapped", "as such a program has it in memory"],
  ["staleGrid", "the grid not reset between boards", "really slides off the board"],
]) {
  test(`${name} is named, and its route shown beside the right one`, async ({ page }) => {
    await submit(page, edits[edit]);
    await expect(page.locator(".finding h2")).toHaveText([`Consistent with: ${name}`]);
    await expect(page.locator(".story")).toContainText(story);
    await expect(page.getByRole("img", { name: "believes in" })).toBeVisible();
    await expect(page.locator("curling-board canvas")).toBeVisible();
  });
}

test("wrong boards come smallest first, and each is replayed", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await submit(page, edits.neverBreaks);
  const sizes = await page.locator(".choices span").allTextContents();
  const areas = sizes.map((size) => size.split(" × ").reduce((area, side) => area * +side, 1));
  expect(areas.length).toBeGreaterThan(3);
  expect(areas).toEqual(areas.toSorted((a, b) => a - b));

  await page.locator(".choices button").nth(3).click();
  await page.getByRole("button", { name: "Copy this board" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  const input = await page.evaluate(() => navigator.clipboard.readText());
  const answers = [edits.none, edits.neverBreaks].map((edit) => run(edit, input).trim());
  await expect(page.locator(".side h3 b")).toHaveText(answers);
  const line = input.trim().split("\n").slice(1, -1).join("/").replaceAll(" ", "");
  await expect(page.locator("curling-board")).toHaveAttribute("board", line);
  const link = page.getByRole("link", { name: "Open on the board page" });
  await expect(link).toHaveAttribute("href", `../index.html#board=${line}`);
});

test("the believed route plays, and is redrawn for the other theme", async ({ page }) => {
  await submit(page, edits.limit11);
  const pixels = () => page.locator(".picture canvas").evaluate((canvas) => canvas.toDataURL());
  await expect(page.locator(".picture canvas")).toHaveAttribute("width");
  const whole = await pixels();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.locator(".throws button").nth(1).click();
  expect(await pixels()).not.toBe(whole);
  await page.getByRole("button", { name: "Replay", exact: true }).click();
  expect(await pixels()).toBe(whole);
  await page.getByRole("button", { name: "Light or dark" }).click();
  await expect.poll(pixels).not.toBe(whole);
});

test("an unknown mistake is not guessed at", async ({ page }) => {
  await submit(page, edits.unknown);
  await expect(page.locator(".finding h2")).toHaveText([/^No known mistake/]);
  await expect(page.locator("curling-board")).toBeVisible();
  await expect(page.locator(".picture")).toHaveCount(0);
});

test("output of the wrong shape is explained, and takes the old verdict away", async ({ page }) => {
  await submit(page, edits.none);
  const right = await outputBox(page).inputValue();
  for (const [output, message] of [
    ["2\n1\n", /Too few lines: 2 answers for \d+ boards.*See board 3/],
    [`${right}-1\n`, /Too many lines/],
    [`2\n<b>Case 2</b>\n`, /Line 2 is not an answer: “<b>Case 2<\/b>”/],
    [right.replaceAll("\n", " "), /Line 1 holds several numbers/],
    [await testFile(page), /looks like the input file/],
  ]) {
    await outputBox(page).fill(output);
    await expect(page.locator(".problem")).toHaveText(message);
    await expect(page.locator(".score")).toHaveCount(0);
  }
});

test("an output file from PowerShell is read", async ({ page }) => {
  const output = run(edits.none, await testFile(page)).replaceAll("\n", "\r\n");
  const utf16 = Buffer.from(`\ufeff${output}`, "utf16le");
  await page.locator("input[type=file]").last().setInputFiles(file(utf16));
  await expect(page.locator(".score")).toContainText("are right");
});

test("one's own file is checked, with a choice among the mistakes that fit", async ({ page }) => {
  await useOwnFile(page, "4 1\n2 0 7 3\n0 0\n");
  await expect(page.locator(".problem")).toContainText("line 2, column 5");
  await useOwnFile(page, "4 1\n2 0 1 3\n0 0\n");
  await outputBox(page).fill("-1");
  await expect(page.locator(".score")).toContainText("Several known mistakes");
  await page.getByRole("button", { name: "the stone must turn after a hit" }).click();
  await expect(page.locator(".story")).toContainText("never makes throw 2");

  await page.reload();
  await expect(page.locator(".score")).toContainText("1 of 1 wrong");
});

test("a file of 10,000 boards is checked", async ({ page }) => {
  await useOwnFile(page, `${"5 2\n2 1 0 0 3\n0 0 0 0 0\n".repeat(10_000)}0 0\n`);
  await page
    .locator("input[type=file]")
    .last()
    .setInputFiles(file(Buffer.from("2\n".repeat(10_000))));
  await expect(page.locator(".score")).toContainText("10,000 of 10,000 wrong");
  await expect(page.locator(".findings")).toContainText("a throw into a touching block");
  await expect(page.locator(".choices").first().getByRole("button")).toHaveCount(100);
});

test("a board too hard for the models ends with no guess", async ({ page }) => {
  const cell = (x, y) => {
    if (x + y === 0) return 3;
    if (x === 40 && y === 41) return 2;
    return +(x + y < 30 || (x * x + 3 * y * y + x * y + Math.floor((y * 64 + x) / 7)) % 4 === 0);
  };
  const side = [...Array(64).keys()];
  const rows = side.map((y) => side.map((x) => cell(x, y)).join(" "));
  await useOwnFile(page, `64 64\n${rows.join("\n")}\n0 0\n`);
  await outputBox(page).fill("500");
  await expect(page.locator(".score")).toContainText("1 of 1 wrong");
  await expect(page.locator(".finding")).toContainText("too hard to try every known mistake", {
    timeout: 150_000,
  });
});

test("every mistake is translated, and a verdict follows the language", async ({ page }) => {
  await submit(page, edits.notRestored);
  for (const [language, heading] of [
    ["zh", "与此错误相符：回溯时没有恢复障碍"],
    ["ja", "一致する間違い：壊したブロックを戻していない"],
  ]) {
    await page.getByRole("combobox").selectOption(language);
    await expect(page.locator(".finding h2")).toHaveText(heading);
    const words = await page.locator("dt, dd").allTextContents();
    expect(words).toHaveLength(30);
    expect(words.filter((text) => /[a-z]{3}/.test(text))).toEqual([]);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing, and a phone does not scroll sideways: ${colorScheme}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.getByText("The mistakes that this page knows").click();
    await outputBox(page).fill("1");
    await expect(page.locator(".problem")).toBeVisible();
    await expectAccessible(page);
    await submit(page, edits.limit11);
    await expectAccessible(page);
    await page.setViewportSize({ width: 360, height: 740 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await submit(page, edits.none);
    await expect(page.locator(".score.good")).toBeVisible();
    await expectAccessible(page);
  });
}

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
