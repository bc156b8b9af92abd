import type { Locator, Page } from "@playwright/test";

/** Best route RD. Up and left fall off. */
export const SMALL = "20001/00000/00030";
/** Needs 11 throws, all to the right. */
export const TUNNEL = "2011111111113";

export async function figure(page: Page, selector = "curling-board") {
  const element = page.locator(selector);
  await element.evaluate((element) => element.ready);
  await frames(page);
  return element;
}

export const frames = (page: Page, count = 2) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

export const part = (element: Locator, name: string) => element.locator(`[part="${name}"]`);
export const press = (element: Locator, name: string) =>
  element.getByRole("button", { name, exact: true }).click();
export const property = (element: Locator, name: string) =>
  element.evaluate((element, name) => element[name], name);
export const heard = (element: Locator) => element.locator("[aria-live]").first();

/** Where a square is in the viewport. */
export async function squareAt(element: Locator, x: number, y: number): Promise<[number, number]> {
  const rows = (await property(element, "board")).split("/");
  const box = await element.locator("canvas").boundingBox();
  return [
    box.x + ((x + 0.5) * box.width) / rows[0].length,
    box.y + ((y + 0.5) * box.height) / rows.length,
  ];
}

/** Reads the canvas's pixels back as a board: S stone, G goal, # block, . anything else. */
export const picture = (element: Locator) =>
  element.evaluate((element) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const rows = element.board.split("/");
    const size = canvas.width / rows[0].length;
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const pixel = (x, y) => copy.getImageData((x + 0.5) * size, (y + 0.5) * size, 1, 1).data;
    const read = (x, y) => {
      const ring = [0, 1, 2, 3, 4, 5].map((a) =>
        pixel(x + 0.16 * Math.cos(a), y + 0.16 * Math.sin(a)),
      );
      if (ring.some(([r, g, b]) => r > 220 && g > 150 && b < 60)) return "S";
      if (ring.every(([r, g]) => r > 200 && g < 110)) return "G";
      const [r, , b] = pixel(x + 0.27, y + 0.24);
      return r > 70 && r < 140 && b > 150 && b < 215 ? "#" : ".";
    };
    return rows.map((row, y) => [...row].map((_, x) => read(x, y)).join("")).join("/");
  });

/** Collects the element's events in `window.events`, from before any script of the page runs. */
export const recordEvents = (page: Page) =>
  page.addInitScript(() => {
    window.events = [];
    for (const name of ["change", "throw", "verdict", "error", "step"]) {
      addEventListener(`curling-${name}`, ({ detail }) => window.events.push({ name, ...detail }));
    }
  });

export const events = (page: Page, name: string) =>
  page.evaluate((name) => window.events.filter((event) => event.name === name), name);

/** Moves real fingers. Each step lists where all of them are. */
export async function touch(page: Page, steps: number[][][]) {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of [...steps, []].entries()) {
    const type = index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await frames(page, 1);
  }
}

export const swipe = (page: Page, [x, y]: number[], dx: number, dy: number) =>
  touch(
    page,
    [0, 0.25, 0.5, 0.75, 1, 1, 1].map((part) => [[x + dx * part, y + dy * part]]),
  );
