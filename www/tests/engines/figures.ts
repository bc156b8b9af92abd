// Ways to look at a figure. Each takes the selector of its element.

import { eventually, expect } from "./user.ts";

export const part = (name: string, within = "curling-board") => ({
  css: `[part~="${name}"]`,
  within,
});

export const canvas = (within = "curling-board") => ({ css: '[part="board"] canvas', within });

export const property = (user, name: string, selector = "curling-board") =>
  user.run((selector, name) => document.querySelector(selector)[name], selector, name);

export const expectProperty = (user, name: string, value, selector?: string) =>
  eventually(async () => expect(await property(user, name, selector)).toEqual(value));

/** The middle of a square, once the board is drawn. */
export async function square(user, x: number, y: number, selector?: string) {
  const rows = (await eventually(() => property(user, "board", selector))).split("/");
  return user.pointIn(canvas(selector), [(x + 0.5) / rows[0].length, (y + 0.5) / rows.length]);
}

/** Waits until the canvas's ice is light or dark. */
export const expectIce = (user, wanted: "light" | "dark", selector?: string) =>
  eventually(async () => {
    const [, green, , alpha] = await user.read(canvas(selector), (canvas) => [
      ...canvas.getContext("2d").getImageData(canvas.width - 8, canvas.height - 8, 1, 1).data,
    ]);
    expect([green > 128 ? "light" : "dark", alpha]).toEqual([wanted, 255]);
  });
