import { expect, test } from "../support/index.ts";
import {
  board,
  button,
  copiedBy,
  dialog,
  EMPTY,
  expectBoard,
  headline,
  judgeText,
  openFile,
  paste,
  THREE_THROWS,
  TWO_THROWS,
  visit,
} from "./studio.ts";

const BAD_TEXT = "3 2\n2 0 0\n0 7 3\n0 0\n";
const rows = (page) => page.getByRole("listbox").getByRole("option");

test("text pasted anywhere becomes the board", async ({ page }) => {
  await visit(page);
  await paste(page, judgeText(TWO_THROWS));
  await expectBoard(page, TWO_THROWS);
  await expect(headline(page)).toHaveText("2 throws");
  await page.getByRole("spinbutton", { name: "Width" }).focus();
  await paste(page, THREE_THROWS);
  await expectBoard(page, THREE_THROWS);
});

test("a pasted challenge link keeps its route hidden", async ({ page }) => {
  await visit(page);
  await paste(page, `file:///elsewhere/index.html#board=${TWO_THROWS}&mode=play\n`);
  await expectBoard(page, TWO_THROWS);
  await expect(board(page)).toHaveAttribute("mode", "play");
});

test("a dropped file opens", async ({ page }) => {
  await visit(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "input.txt"));
    return transfer;
  }, judgeText(THREE_THROWS));
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await expect(page.locator("body")).toHaveAttribute("data-drop", /Drop/);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expectBoard(page, THREE_THROWS);
  await expect(page.locator("body")).not.toHaveAttribute("data-drop");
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
  expect(
    await area.evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd)),
  ).toBe("0 7 3");
  await expectBoard(page, TWO_THROWS);

  await page.keyboard.press("Escape");
  await openFile(page, "2 1\n2 0\n", "<b>mine</b>.txt");
  await expect(dialog(page).getByRole("alert")).toContainText(/<b>mine<\/b>\.txt: line 1.*goal/);
  await expect(area).toHaveValue(BAD_TEXT);

  await area.fill(BAD_TEXT.replace("7", "1"));
  await button(page, "Show the board").click();
  await expectBoard(page, "200/013");
  await expect(dialog(page)).toBeHidden();
});

test("text without a board says so", async ({ page }) => {
  await visit(page, `#board=${TWO_THROWS}`);
  await paste(page, "0 0\n");
  await expect(dialog(page).getByRole("alert")).toContainText("no board");
  await expectBoard(page, TWO_THROWS);
});

test("many boards become a list to click through, with the answers to copy", async ({ page }) => {
  await visit(page);
  await openFile(page, judgeText(TWO_THROWS, EMPTY, THREE_THROWS, `20${"1".repeat(11)}3`));
  await expect(rows(page).locator("b")).toHaveText(["2", "-1", "3", "-1"]);
  await expectBoard(page, TWO_THROWS);
  await rows(page).nth(2).click();
  await expectBoard(page, THREE_THROWS);
  await page.keyboard.press("ArrowUp");
  await expectBoard(page, EMPTY);
  await expect(rows(page).nth(1)).toHaveAttribute("aria-selected", "true");
  expect(await copiedBy(page, button(page, "Copy the answers"))).toBe("2\n-1\n3\n-1\n");

  await page.getByLabel("Throw limit").selectOption("None");
  await expect(rows(page).locator("b")).toHaveText(["2", "-1", "3", "12"]);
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

test("a stopped list claims no answer that it has not proved", async ({ page }) => {
  await visit(page);
  // From inside the page, so that Stop is pressed before the work can finish.
  await page.locator(".list").evaluate((list) => {
    const stop = [...list.querySelectorAll("button")].find((each) => each.textContent === "Stop");
    new MutationObserver(() => stop.click()).observe(list, { attributeFilter: ["hidden"] });
  });
  await openFile(page, judgeText(TWO_THROWS, EMPTY));
  await expect(page.locator(".list")).toContainText("Stopped with 2 boards unsettled");
  expect(await copiedBy(page, button(page, "Copy the answers"))).toBe(">=1\n>=1\n");
});
