// What the page's tests share: ways to look at it and to act on it as a user does.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "../support/index.ts";

/** Animation only costs time, except where a test is about it. */
export const test = base.extend({ reducedMotion: "reduce" });

/** Two throws: right, then down. */
export const TWO_THROWS = "20001/00000/00030";
export const THREE_THROWS = "0100000/0000010/0210300/0000000";
export const EMPTY = "20000000/00000000/00000000/00000000/00000003";

export const board = (page) => page.locator("#board");
export const canvas = (page) => page.locator("#board canvas");
export const headline = (page) => page.locator("#board [part=headline]");
export const status = (page) => page.locator("#board [part=status]");
export const title = (page) => page.locator(".title");
export const dialog = (page) => page.getByRole("dialog");
export const tab = (page, name) => page.getByRole("tab", { name, exact: true });
export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const lineOf = (page) => board(page).getAttribute("board");
export const expectBoard = (page, line) => expect(board(page)).toHaveAttribute("board", line);

export async function visit(page, hash = "", address = "index.html") {
  await page.goto(address + hash);
  await canvas(page).waitFor();
  await settle(page);
}

/** Waits until the canvas has been drawn at its present size. */
export const settle = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** The middle of a square, in the window's pixels. */
export async function pointOf(page, [x, y]) {
  await canvas(page).scrollIntoViewIfNeeded();
  await settle(page);
  const box = await canvas(page).boundingBox();
  const size = box.height / (await lineOf(page)).split("/").length;
  return { x: box.x + (x + 0.5) * size, y: box.y + (y + 0.5) * size };
}

/** A stroke with the mouse, in a single jump; without `to`, a click. Returns the new board. */
export async function stroke(page, from, to = from) {
  const [start, end] = [await pointOf(page, from), await pointOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
  return lineOf(page);
}

async function openSettings(page) {
  if (!(await page.locator("#board details[open]").count()))
    await page.locator("#board summary").click();
}

export async function setSize(page, name, value) {
  await openSettings(page);
  await page.getByRole("spinbutton", { name }).fill(`${value}`);
}

export async function setLimit(page, limit) {
  await openSettings(page);
  await page.getByLabel("Throw limit").selectOption(`${limit}`);
  await page.locator("#board summary").click();
}

/** Opens a dialog, and presses these of its buttons in turn. */
export async function choose(page, opener, ...names) {
  await page.locator(".actions").getByRole("button", { name: opener }).click();
  for (const name of names) await dialog(page).getByRole("button", { name }).first().click();
}

/** What Share would send. */
export const sent = (page) => dialog(page).locator("textarea");

/** Through the real clipboard, to whatever has the focus. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export async function copiedBy(page, control) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await control.click();
  await expect(page.getByRole("button", { name: "Copied" }).first()).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function downloadedBy(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export async function openFile(page, content, name = "input.txt") {
  if (!(await dialog(page).isVisible())) await choose(page, "Open", "Paste or file");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open a file…").click(),
  ]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export function judgeText(...lines) {
  const one = (rows) =>
    `${rows[0].length} ${rows.length}\n${rows.map((row) => `${[...row].join(" ")}\n`).join("")}`;
  return `${lines.map((line) => one(line.split("/"))).join("")}0 0\n`;
}

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

export async function storedBoards(page) {
  const entries = Object.entries(await stored(page));
  return entries
    .filter(([key]) => key.startsWith("curling.drawing."))
    .map(([, value]) => JSON.parse(value).board);
}

/** Runs in the page. Whether the stone's yellow handle is on a square of a canvas. */
export function showsStone(element, { x, y, rows }) {
  const size = element.height / rows;
  const { data } = element.getContext("2d").getImageData(x * size, y * size, size, size);
  let yellow = 0;
  for (let at = 0; at < data.length; at += 4)
    yellow += data[at] > 200 && data[at + 1] > 150 && data[at + 2] < 70;
  return yellow > (size * size) / 25;
}
