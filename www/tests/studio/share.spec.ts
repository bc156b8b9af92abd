import { init } from "../../engine/index.ts";
import { svg } from "../../widget/still.ts";
import { expect, fileUrl } from "../support/index.ts";
import {
  board,
  button,
  copiedBy,
  dialog,
  downloadedBy,
  judgeText,
  showsStone,
  stroke,
  THREE_THROWS,
  TWO_THROWS,
  tab,
  test,
  visit,
} from "./studio.ts";

test("a challenge link opens in Play, and a replay link plays the route", async ({
  page,
  context,
}) => {
  await visit(page, `#board=${THREE_THROWS}&limit=none`);
  await button(page, "Share or embed").click();
  await expect(dialog(page)).toContainText("only on this computer");
  const challenge = await copiedBy(page, dialog(page).locator(".link-row button").first());
  expect(new URL(challenge).hash).toBe(`#size=7x4&mode=play&limit=none&board=${THREE_THROWS}`);

  const friend = await context.newPage();
  await friend.emulateMedia({ reducedMotion: "no-preference" });
  await visit(friend, "", challenge);
  await expect(board(friend)).toContainText("best is 3");
  await expect(button(friend, "1: Up")).toBeHidden();
  await friend.goto(await page.getByLabel("Replay link").inputValue());
  await expect(tab(friend, "Replay")).toHaveAttribute("aria-selected", "true");
  await expect(friend.locator("#board [part=controls]")).toContainText("3 / 3");
});

test("a replay keeps its own route, even a losing one, until the board is edited", async ({
  page,
}) => {
  await visit(page, `#board=${TWO_THROWS}&mode=replay&route=RR`);
  await expect(page.locator("#board [part=status]")).toContainText("fell off");
  await button(page, "Share or embed").click();
  await expect(page.getByLabel("Replay link")).toHaveValue(/&route=RR&/);
  await expect(page.getByLabel("Challenge link")).not.toHaveValue(/route/);
  await page.keyboard.press("Escape");
  await tab(page, "Draw").click();
  await expect(tab(page, "Replay")).toBeVisible();
  await button(page, "Share or embed").click();
  await expect(page.getByLabel("Replay link")).not.toHaveValue(/route/);
  await page.keyboard.press("Escape");
  await stroke(page, [4, 0]);
  await expect(tab(page, "Replay")).toBeHidden();
  await button(page, "Share or embed").click();
  await expect(dialog(page)).toContainText("No route exists");
  await expect(page.getByLabel("Replay link")).toBeHidden();
  await expect(button(dialog(page), "Replay")).toBeHidden();
  await expect(page.getByLabel("HTML")).toHaveValue(/mode="edit"/);
});

test("the snippet and the script, taken from a page on disk, work in another page", async ({
  page,
  server,
}) => {
  await visit(page, `#board=${TWO_THROWS}&limit=5`, fileUrl("site/index.html"));
  await button(page, "Share or embed").click();
  await button(dialog(page).getByRole("group", { name: "Mode" }), "Play").click();
  await page.getByLabel("Hide the best count").check();
  await expect(page.getByLabel("Challenge link")).toHaveValue(/spoilers=none/);
  await page.getByLabel("Hide the best count").uncheck();
  const snippet = await page.getByLabel("HTML").inputValue();
  const script = await downloadedBy(page, button(page, "Download curling-board.js"));

  server.add(`blog/${script.name}`, script.bytes.toString(), { "content-type": "text/javascript" });
  await page.goto(server.add("blog/post.html", `<!doctype html>${snippet}`));
  await expect(page.locator("curling-board")).toContainText("best is 2");
  await expect(page.locator("curling-board")).toHaveAttribute("limit", "5");
});

test("marks made by pointing reach the page, the link, the snippet and the pictures", async ({
  page,
}) => {
  await visit(page, `#board=${THREE_THROWS}&mode=search&strategy=pruned&at=4`);
  await button(page, "Step forward").click();
  await button(page, "Export").click();
  await button(page, "Axes from 1").click();
  const box = await page.getByRole("img", { name: "Preview" }).boundingBox();
  // The axes take half a square.
  const point = (x, y) => [
    box.x + ((x + 1) * box.width) / 7.5,
    box.y + ((y + 1) * box.width) / 7.5,
  ];
  await page.mouse.move(...point(0, 3));
  await page.mouse.down();
  await page.mouse.move(...point(6, 0));
  await page.mouse.up();
  for (const x of [2, 3, 2]) await page.mouse.click(...point(x, 1));
  const marks = "0,3>6,0 3,1";
  await expect(board(page)).toHaveAttribute("marks", marks);
  await page.getByLabel("Marks").fill("7,0");
  await page.keyboard.press("Enter");
  await expect(dialog(page).getByRole("alert")).toContainText('"7,0"');

  await init();
  const figure = { mode: "search", strategy: "pruned", at: 5, tree: true, axes: 1, marks };
  const saved = await downloadedBy(page, button(page, "Save SVG"));
  expect(saved.bytes.toString()).toBe(svg(THREE_THROWS, figure));
  const png = await downloadedBy(page, button(page, "Save PNG"));
  const width = Number(/ width="(\d+)"/.exec(saved.bytes.toString())[1]);
  expect(png.bytes.readUInt32BE(16) / width).toBeCloseTo(2, 1);
  expect(await copiedBy(page, button(page, "Copy"))).toBe(judgeText(THREE_THROWS));

  await page.keyboard.press("Escape");
  await button(page, "Share or embed").click();
  await expect(page.getByLabel("HTML")).toHaveValue(
    /at="5" strategy="pruned" tree axes="1" marks="0,3>6,0 3,1"/,
  );
  const [, name, link] = /^\[!\[.+\]\((.+)\)\]\((.+)\)$/.exec(
    await page.getByLabel("Markdown").inputValue(),
  );
  expect(await downloadedBy(page, button(page, "Download the picture"))).toEqual({ ...png, name });
  await page.goto("about:blank");
  await visit(page, "", link);
  for (const [field, value] of Object.entries(figure))
    await expect(board(page)).toHaveJSProperty(field, value);
});

test("the GIF, made on demand from disk, starts on the stone and ends on the goal", async ({
  page,
}) => {
  await visit(page, `#board=${TWO_THROWS}`, fileUrl("site/index.html"));
  await button(page, "Export").click();
  await expect(page.locator("script[src='gifenc.js']")).toHaveCount(0);
  const { bytes } = await downloadedBy(page, button(page, "Save animated GIF"));

  await visit(page);
  const frame = (last) =>
    page.evaluateHandle(
      async ([base64, last]) => {
        const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        const decoder = new ImageDecoder({ data, type: "image/gif" });
        await decoder.tracks.ready;
        const { image } = await decoder.decode({
          frameIndex: last ? decoder.tracks[0].frameCount - 1 : 0,
        });
        const picture = new OffscreenCanvas(image.displayWidth, image.displayHeight);
        picture.getContext("2d").drawImage(image, 0, 0);
        return picture;
      },
      [bytes.toString("base64"), last],
    );
  const stoneOn = async (picture) => [
    await picture.evaluate(showsStone, { x: 0, y: 0, rows: 3 }),
    await picture.evaluate(showsStone, { x: 3, y: 2, rows: 3 }),
  ];
  expect(await stoneOn(await frame(false))).toEqual([true, false]);
  expect(await stoneOn(await frame(true))).toEqual([false, true]);
});

test("Export gives a game as played, a strip, and a word on a route over the limit", async ({
  page,
}) => {
  await init();
  const saved = async () => (await downloadedBy(page, button(page, "Save SVG"))).bytes.toString();
  await visit(page, `#board=${THREE_THROWS}&mode=play&limit=2`);
  await button(page, "Export").click();
  await expect(button(page, "Board only")).toBeVisible();
  await expect(button(page, "Strip of throws")).toBeHidden();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowDown");
  await button(page, "Export").click();
  expect(await saved()).toBe(svg(THREE_THROWS, { route: "D", at: 1, limit: 2 }));
  await page.route("**/gifenc.js", (route) => route.abort());
  await button(page, "Save animated GIF").click();
  await expect(dialog(page)).toContainText("Could not load gifenc.js");

  await page.keyboard.press("Escape");
  await tab(page, "Draw").click();
  await button(page, "Export").click();
  await button(page, "Strip of throws").click();
  await expect(dialog(page)).toContainText("takes 3 throws, which is over the limit of 2");
  expect(await saved()).toBe(svg(THREE_THROWS, { strip: true, limit: 2 }));
});
