import { advance, holdClock } from "../support/clock.ts";
import { expect, expectAccessible, test } from "../support/index.ts";
import { figure, heard, part, picture, press, property, SMALL } from "./figures.ts";

async function type(page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in any mode, ${colorScheme}`, async ({ page, open }) => {
    await page.emulateMedia({ colorScheme });
    const figures = ["view", "replay", "play", "edit", "search", "wrong"].map(
      (mode) =>
        `<curling-board id="${mode}" board="${SMALL}" mode="${mode}" at="1" tree axes="1" what-if></curling-board>`,
    );
    const head = "<style>html{color-scheme:light dark;background:Canvas}</style>";
    await open(`<main><h1>Figures</h1>${figures.join("")}</main>`, { head });
    const game = await figure(page, "#play");
    await expectAccessible(page);
    await press(game, "Right");
    await press(game, "Down");
    await expectAccessible(page);
  });
}

test("a board is drawn by keyboard alone, and the answer is heard", async ({ page, open }) => {
  await open(`<curling-board board="20000/00000/01003" mode="edit"></curling-board>`);
  const board = await figure(page);
  await type(page, "Tab Tab Tab Tab Tab Tab Tab");
  await expect(part(board, "board")).toBeFocused();
  await type(
    page,
    "ArrowRight ArrowRight ArrowRight ArrowDown ArrowDown g ArrowUp ArrowUp ArrowRight",
  );
  await expect(heard(board)).toHaveText("Ice: column 5, row 1. If changed: 2 throws.");
  await type(page, "Space");
  await expect(heard(board)).toHaveText("Block: column 5, row 1. 2 throws.");
  expect(await property(board, "board")).toBe("20001/00000/01030");
  await type(page, `${"Shift+Tab ".repeat(5)}Enter ${"Tab ".repeat(5)}ArrowDown Enter`);
  expect(await property(board, "board")).toBe("00001/20000/01030");
});

test("a screen reader explores the squares and hears each throw", async ({ page, open }) => {
  await open(`<curling-board board="${SMALL}" mode="play"></curling-board>`);
  const board = await figure(page);
  await expect(board.getByRole("application")).toHaveAccessibleName(
    "Curling board, 5 by 3. Stone: column 1, row 1. Goal: column 4, row 3",
  );
  await expect(board.getByRole("listitem")).toHaveText([
    "Row 1: Stone 1; Block 5",
    "Row 2: Ice",
    "Row 3: Goal 4",
  ]);
  await type(page, "Tab ArrowRight");
  await expect(heard(board)).toHaveText("Right. Broke a block and stopped at column 4, row 1.");
  await expect(board.getByRole("listitem").first()).toHaveText("Row 1: Stone 4");
  await type(page, "Shift+ArrowDown Shift+ArrowDown");
  await expect(heard(board)).toHaveText("Goal: column 4, row 3");
  await type(page, "h");
  await expect(heard(board)).toHaveText("Throw down: 1 to go.");
  await type(page, "ArrowDown");
  await expect(heard(board)).toHaveText(
    "Down. Reached the goal! 2 throws. Perfect! No route is shorter.",
  );
});

test("a replay is stepped by keys, and heard", async ({ page, open }) => {
  await open(`<curling-board board="${SMALL}"></curling-board>`);
  const board = await figure(page);
  await type(page, "Tab ArrowRight");
  await expect(heard(board)).toHaveText(/^1: Right\. Broke a block/);
  await type(page, "Space");
  await expect(heard(board)).toHaveText("2: Down. Reached the goal!");
  await type(page, "Home");
  expect(await property(board, "at")).toBe(0);
});

test("with reduced motion nothing starts by itself, and nothing slides", async ({ page, open }) => {
  await holdClock(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(`<curling-board id="auto" board="${SMALL}" autoplay></curling-board>
    <curling-board id="game" board="${SMALL}" mode="play"></curling-board>`);
  const game = page.locator("#game");
  await advance(page);
  await game.evaluate((element) => element.throw("right"));
  await advance(page);
  expect(await picture(game)).toBe("...S./...../...G.");
  await advance(page, 2000);
  expect(await property(page.locator("#auto"), "at")).toBe(0);
});

test("with forced colours, the slider has a track and a thumb to see", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(`<curling-board board="${SMALL}"></curling-board>`);
  const slider = (await figure(page)).getByRole("slider");
  const atStart = await slider.screenshot();
  await page.locator("curling-board").evaluate((element) => element.setAttribute("at", "2"));
  expect((await slider.screenshot()).equals(atStart)).toBe(false);
});
