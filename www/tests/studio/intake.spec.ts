import { expect } from "../support/index.ts";
import {
  board,
  button,
  choose,
  copiedBy,
  dialog,
  EMPTY,
  expectBoard,
  headline,
  judgeText,
  openFile,
  paste,
  setLimit,
  THREE_THROWS,
  TWO_THROWS,
  test,
  visit,
} from "./studio.ts";

const BAD_TEXT = "3 2\n2 0 0\n0 7 3\n0 0\n";
const rows = (page) => page.getByRole("listbox").getByRole("option");

test("text pasted anywhere, or a dropped file, becomes the board", async ({ page }) => {
  await visit(page);
  await paste(page, judgeText(TWO_THROWS));
  await expectBoard(page, TWO_THROWS);
  await expect(headline(page)).toHaveText("2 throws");
  await page.locator("#board summary").click();
  await page.getByRole("spinbutton", { name: "Width" }).focus();
  await paste(page, THREE_THROWS);
  await expectBoard(page, THREE_THROWS);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "input.txt"));
    return transfer;
  }, judgeText(EMPTY));
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await expect(page.locator("body")).toHaveAttribute("data-drop", /Drop/);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expectBoard(page, EMPTY);
  await expect(page.locator("body")).not.toHaveAttribute("data-drop");
});

test("each paste into the dialog stands by itself, after a good one or a bad one", async ({
  page,
}) => {
  const link = `https://example.org/#size=5x3&mode=play&limit=4&board=${TWO_THROWS}`;
  await visit(page);
  for (const text of [THREE_THROWS, link.slice(0, -1), `Try [this](${link}).`]) {
    if (!(await dialog(page).isVisible())) await choose(page, "Open", "Paste or file");
    await paste(page, text);
    await button(page, "Show the board").click();
    if (text === THREE_THROWS) await expectBoard(page, THREE_THROWS);
    else if (link.startsWith(text)) await expect(dialog(page)).toContainText("cut short");
  }
  await expectBoard(page, TWO_THROWS);
  await expect(board(page)).toHaveAttribute("mode", "play");
  await expect(page.getByText("4 at most")).toBeVisible();
});

test("a bad address gets a message, and the board stays", async ({ page }) => {
  await visit(page, `#size=5x4&board=${TWO_THROWS}`);
  await expect(page.getByRole("alert")).toContainText("has been cut short");
  await page.goto(`index.html#board=203&route=${"R".repeat(5001)}`);
  await expect(page.getByRole("alert")).toContainText("The most is 5,000 throws");
  await page.goto("index.html#board=203&mode=pl");
  await expect(page.getByRole("alert")).toContainText('mode cannot be "pl"');
  await expect(headline(page)).toHaveText("6 throws");
});

test("an error points at its line, and leaves the text and the board as they were", async ({
  page,
}) => {
  await visit(page, `#board=${TWO_THROWS}`);
  await paste(page, BAD_TEXT);
  const area = dialog(page).getByRole("textbox");
  await expect(dialog(page).getByRole("alert")).toContainText("line 3, column 3");
  await expect(dialog(page).locator("mark")).toHaveText("7");
  await expect(area).toHaveValue(BAD_TEXT);
  await expectBoard(page, TWO_THROWS);

  await page.keyboard.press("Escape");
  await openFile(page, "2 1\n2 0\n", "<b>mine</b>.txt");
  await expect(dialog(page).getByRole("alert")).toContainText(/<b>mine<\/b>\.txt: line 1.*goal/);
  await expect(area).toHaveValue(BAD_TEXT);

  await area.fill("0 0");
  await button(page, "Show the board").click();
  await expect(dialog(page).getByRole("alert")).toContainText("no board");
  await area.fill(BAD_TEXT.replace("7", "1"));
  await button(page, "Show the board").click();
  await expectBoard(page, "200/013");
  await expect(dialog(page)).toBeHidden();
});

test("many boards become a list to click through, with the answers to copy", async ({ page }) => {
  await visit(page);
  await choose(page, "Open", "Marathon");
  await openFile(page, judgeText(TWO_THROWS, EMPTY, THREE_THROWS, `20${"1".repeat(11)}3`));
  await expect(rows(page).locator("b")).toHaveText(["2", "-1", "3", "-1"]);
  await expectBoard(page, TWO_THROWS);
  await rows(page).nth(2).click();
  await expectBoard(page, THREE_THROWS);
  await page.keyboard.press("ArrowUp");
  await expectBoard(page, EMPTY);
  await expect(rows(page).nth(1)).toHaveAttribute("aria-selected", "true");
  expect(await copiedBy(page, button(page, "Copy the answers"))).toBe("2\n-1\n3\n-1\n");

  await setLimit(page, "None");
  await expect(button(page, "Copy the answers (no limit)")).toBeVisible();
  await expect(rows(page).locator("b")).toHaveText(["2", "-1", "3", "12"]);

  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      const texts = (selector) =>
        [...document.querySelectorAll(selector)].map((each) => each.textContent);
      globalThis.printed = {
        questions: texts(".worksheet figure:has(.blank)"),
        key: texts(".worksheet figcaption"),
      };
    }),
  );
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  expect(await page.evaluate(() => globalThis.printed)).toEqual({
    questions: [1, 2, 3, 4].map((number) => `${number} ThrowsRoute`),
    key: ["2 throws: → ↓", "No route", "3 throws: ↑ → ↓", `12 throws:${" →".repeat(12)}`],
  });
  await button(page, "Close the list").click();
  await expect(page.getByRole("listbox")).toBeHidden();
});

test("10,000 boards are all answered, with only a few rows in the page", async ({ page }) => {
  // Digging through n blocks takes n + 1 throws.
  const depths = Array.from({ length: 10_000 }, (_, index) => index % 13);
  const lines = depths.map(
    (depth) => `${`20${"1".repeat(depth)}3`.padEnd(20, "0")}${`/${"0".repeat(20)}`.repeat(4)}`,
  );
  await visit(page);
  await openFile(page, judgeText(...lines));
  await expect(page.getByRole("heading", { name: "10,000 boards" })).toBeVisible();
  const answers = await copiedBy(page, button(page, "Copy the answers"));
  expect(answers).toBe(depths.map((depth) => `${depth < 10 ? depth + 1 : -1}\n`).join(""));
  await page.getByRole("listbox").press("End");
  await expectBoard(page, lines.at(-1));
  await expect(rows(page).last()).toContainText("Board 10000");
  await expect(rows(page).last()).toBeInViewport();
  expect(await rows(page).count()).toBeLessThan(30);
});
