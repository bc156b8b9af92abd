import { readFileSync } from "node:fs";
import { expect, expectAccessible, fileUrl, test } from "../support/index.ts";
import { ADDRESS, edits, file, outputBox, run, submit, testFile, useOwnFile } from "./student.ts";

test.beforeEach(({ page }) => page.goto(ADDRESS));

test("the file is copied or downloaded, and follows the seed", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const first = await testFile(page);
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(first);

  await page.getByLabel("Seed").fill("-3");
  await expect(page.getByText("The seed must be a whole number")).toBeVisible();
  await expect(page.getByRole("button", { name: "Download" })).toHaveCount(0);

  await page.getByLabel("Seed").fill("77");
  const second = await testFile(page);
  expect(second).not.toBe(first);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  expect((await download).suggestedFilename()).toBe("tests-77.txt");
  expect(readFileSync(await (await download).path(), "utf8")).toBe(second);
});

test("a right program is not accused, from disk and with no request", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(fileUrl(`site/${ADDRESS}`));
  await submit(page, edits.none);
  await expect(page.getByRole("heading", { name: /All \d+ answers are right/ })).toBeVisible();
  await expect(page.locator("curling-board")).toHaveCount(0);
  expect(requests.filter((url) => !/^(file|data):/.test(url))).toEqual([]);
});

for (const [edit, name, story] of [
  ["touching", "a throw into a touching block", "is not allowed: a block touches the stone"],
  ["neverBreaks", "blocks never break", "never makes throw 2 of the right route"],
  ["notRestored", "a block not restored", "that another route broke"],
  ["limit11", "a limit of 11 throws", "Throw 11, marked ✕, is over the limit"],
  ["swapped", "width and height swapped", "has it in memory"],
  ["staleGrid", "the grid not reset between boards", "really slides off the board"],
]) {
  test(`${name} is named, and its route shown beside the right one`, async ({ page }) => {
    await submit(page, edits[edit]);
    await expect(page.locator(".verdict h3")).toHaveText([`Consistent with: ${name}`]);
    await expect(page.locator(".story")).toContainText(story);
    await expect(page.locator("curling-board canvas")).toHaveCount(2);
    await expect(page.locator("curling-board [part=error]")).toHaveCount(0);
  });
}

test("wrong boards come smallest first, and each is replayed", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await submit(page, edits.neverBreaks);
  const choice = page.getByLabel("Wrong board");
  const names = await choice.locator("option").allTextContents();
  const areas = names.map((name) => name.match(/(\d+) × (\d+)/)).map(([, w, h]) => w * h);
  expect(areas.length).toBeGreaterThan(3);
  expect(areas).toEqual(areas.toSorted((a, b) => a - b));

  await choice.selectOption({ index: 3 });
  await page.getByRole("button", { name: "Copy this board" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  const input = await page.evaluate(() => navigator.clipboard.readText());
  const answers = [edits.none, edits.neverBreaks].map((edit) => run(edit, input).trim());
  await expect(page.locator("h3 b")).toHaveText(answers);
  const line = input.trim().split("\n").slice(1, -1).join("/").replaceAll(" ", "");
  await expect(page.locator(".truth curling-board")).toHaveJSProperty("board", line);
  const link = page.getByRole("link", { name: "Open on the board page" });
  await expect(link).toHaveAttribute("href", `../index.html#board=${line}`);
});

test("a win that does not exist gets the true search, in a figure and in words", async ({
  page,
}) => {
  await submit(page, edits.winsAnyway);
  await expect(page.locator(".verdict")).toContainText("is 1, where it should be -1.");
  await expect(page.locator(".story")).toContainText(
    /up, down and left fall off; right is blocked.*took one of them for a win/,
  );
  const figure = page.locator("curling-board");
  await expect(figure).toHaveJSProperty("mode", "search");
  await expect(figure).toHaveJSProperty("limit", 1);
  await expect.poll(() => figure.evaluate(({ at }) => at >= 4 && at < 10)).toBe(true);
});

test("a number too large for JavaScript is shown as it was printed, in every language", async ({
  page,
}) => {
  await submit(page, ["else -1", "else 2**63 - 1"]);
  for (const language of ["en", "zh", "ja"]) {
    await page.locator("header select").selectOption(language);
    await expect(page.locator(".verdict")).toContainText("9223372036854775807");
  }
});

test("a slip with no name gets what its failures share, and a copy that fails", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await submit(page, edits.leftEdge);
  await expect(page.locator(".verdict")).toContainText(
    /each shortest route uses the first column.*test for the left edge/,
  );
  await expect(page.locator(".story")).toContainText(/This route wins in .*left.*missed it/);
  await expect(page.locator("curling-board")).toHaveJSProperty("mode", "replay");
  await page.getByRole("button", { name: "Copy the input up to this board" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  const input = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page.locator("h3.bad b")).toHaveText(
    run(edits.leftEdge, input).trim().split("\n").at(-1),
  );
  for (const language of ["zh", "ja"]) {
    await page.locator("header select").selectOption(language);
    await expect(page.locator(".verdict")).not.toContainText(/[a-z]/);
    await expect(page.locator(".story")).not.toContainText(/[a-z]/);
  }
});

test("a right program goes on to the speed file", async ({ page }) => {
  await submit(page, edits.none);
  await expect(page.locator(".verdict")).toContainText("not the speed");
  await page.getByRole("button", { name: "Now test its speed" }).click();
  await expect(page.getByText(/20 hard boards.*Time Limit Exceeded/)).toBeVisible();
  await submit(page, edits.none);
  await expect(page.locator(".verdict")).toContainText("cannot see how long");
  await page.getByRole("button", { name: "Test file" }).click();
  const output = await outputBox(page).inputValue();
  await outputBox(page).fill(output.trim());
  await expect(page.locator(".problem")).toContainText("right output for the speed file");
});

test.describe("on Windows", () => {
  test.use({ userAgent: "Mozilla/5.0 (Windows NT 10.0; Win64; x64)" });
  test("the lines to run also work in PowerShell", async ({ page }) => {
    await page.getByText("How to run it").click();
    await expect(page.locator(".commands code").last()).toHaveText(
      'cmd /c "javac Main.java && java Main < tests-1.txt"',
    );
  });
});

test("one's own few boards are checked, and name no mistake", async ({ page }) => {
  await useOwnFile(page, "4 1\n2 0 7 3\n0 0\n");
  await expect(page.locator(".problem")).toContainText("line 2, column 5");
  await useOwnFile(page, "4 1\n2 0 1 3\n0 0\n");
  await outputBox(page).fill("-1");
  await expect(page.locator(".verdict")).toContainText("too few to tell one mistake from another");
});

test("a file of 10,000 boards is checked", async ({ page }) => {
  await useOwnFile(page, `${"5 2\n2 1 0 0 3\n0 0 0 0 0\n".repeat(10_000)}0 0\n`);
  await page
    .locator("input[type=file]")
    .last()
    .setInputFiles(file(Buffer.from("2\n".repeat(10_000))));
  await expect(page.locator(".verdict")).toContainText("10,000 of 10,000 wrong");
  await expect(page.locator(".verdict")).toContainText("too few to tell");
  await expect(page.locator("main option")).toHaveCount(100);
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
  await expect(page.locator(".verdict")).toContainText("1 of 1 wrong");
  await expect(page.locator(".verdict")).toContainText("too hard to try every known mistake", {
    timeout: 150_000,
  });
});

test("every mistake is translated, and a verdict follows the language", async ({ page }) => {
  await submit(page, edits.notRestored);
  for (const [language, heading] of [
    ["zh", "与此错误相符：回溯时没有恢复障碍"],
    ["ja", "一致する間違い：壊したブロックを戻していない"],
  ]) {
    await page.locator("header select").selectOption(language);
    await expect(page.locator(".verdict h3")).toHaveText(heading);
    const words = await page.locator(".mistakes :is(dt, dd)").allTextContents();
    expect(words).toHaveLength(32);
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
    await expect(page.locator(".verdict.good")).toBeVisible();
    await expectAccessible(page);
  });
}

test("on a phone, each file's Japanese name keeps to one line", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${ADDRESS}?lang=ja`);
  const { height } = await page.getByRole("button", { name: "テスト入力" }).boundingBox();
  expect(height).toBeLessThan(44);
});

test("on a projector, no text is under 16 px", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await submit(page, edits.leftEdge);
  const sizes = await page
    .locator("main *")
    .evaluateAll((all) =>
      all
        .filter((each) => each.textContent && each.checkVisibility())
        .map((each) => Number.parseFloat(getComputedStyle(each).fontSize)),
    );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
});
