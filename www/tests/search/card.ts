// Reads a search figure as its reader does: from the card beside the board.
import { expect } from "../support/index.ts";

/** Three blocks and a search of 25 steps, which breaks, backs out, and wins by LUR. */
export const SMALL = "0000010/0010000/0000003/0000000/0100020";
/** Routes of 7, 6 and 5 throws, found in that order. */
export const MIDDLE =
  "1010101100/0001100011/1000000100/0012000011/0000111003/0000001000/0011000000";

/** A block on every fifth square. With no limit, plain search never finishes. */
export function endless(side = 20) {
  const cell = (x, y) => (x === 9 && y === 10 ? 2 : x + y === 0 ? 3 : +((x + 2 * y) % 5 === 0));
  const line = [...Array(side).keys()];
  return line.map((y) => line.map((x) => cell(x, y)).join("")).join("/");
}

export const news = (figure) => figure.locator(".news");

/** The text of each line of the listing that lies under a mark, as the page is laid out. */
export const currentLines = (figure) =>
  figure.evaluate((element) => {
    const marks = [...element.shadowRoot.querySelectorAll(".mark")];
    const listing =
      element.querySelector("[data-lines]") ?? element.shadowRoot.querySelector("pre");
    const rows = new Map();
    const texts = document.createTreeWalker(listing, NodeFilter.SHOW_TEXT);
    const letter = document.createRange();
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      for (const { 0: sign, index } of node.data.matchAll(/./g)) {
        letter.setStart(node, index);
        letter.setEnd(node, index + 1);
        const { top, bottom } = letter.getBoundingClientRect();
        const middle = (top + bottom) / 2;
        const covers = (mark) => {
          const box = mark.getBoundingClientRect();
          return box.top < middle && middle < box.bottom;
        };
        const row = [...rows.keys()].find((other) => Math.abs(other - middle) < 4) ?? middle;
        if (marks.some(covers)) rows.set(row, (rows.get(row) ?? "") + sign);
      }
    }
    return [...rows.values()].map((line) => line.trim());
  });
export const expectLines = (figure, lines) =>
  expect.poll(() => currentLines(figure)).toEqual(lines);

export const press = (figure, name) => figure.getByRole("button", { name, exact: true }).click();
export const at = (figure) => figure.evaluate((element) => element.at);
export const set = (figure, properties) =>
  figure.evaluate((element, properties) => void Object.assign(element, properties), properties);

/** `name` is positions, step, limit, bound or allowed. */
export async function count(figure, name) {
  return Number((await figure.locator(`.${name} b`).textContent()).replaceAll(",", ""));
}

/** The stack and the best route, as a screen reader hears them. */
export async function routes(figure) {
  const [stack, best] = await figure
    .locator(".arrows")
    .evaluateAll((rows) =>
      rows.map((row) => row.getAttribute("aria-label").split(",").filter(Boolean)),
    );
  return { stack, best };
}

export async function runToEnd(figure, properties = {}) {
  await figure.scrollIntoViewIfNeeded();
  await set(figure, { ...properties, at: Infinity });
  await expect(figure.locator(".news.done")).toBeAttached();
}
