import { init } from "../../engine/index.ts";
import { svg } from "../../widget/still.ts";
import { expect, fileUrl } from "../support/index.ts";
import {
  board,
  button,
  choose,
  copiedBy,
  dialog,
  downloadedBy,
  judgeText,
  sent,
  showsStone,
  status,
  stroke,
  THREE_THROWS,
  TWO_THROWS,
  tab,
  test,
  visit,
} from "./studio.ts";

test("a challenge opens in Play, and a route's link plays it", async ({ page, context }) => {
  await visit(page, `#board=${THREE_THROWS}&limit=none`);
  await choose(page, "Share");
  await expect(dialog(page)).toContainText("only on this computer");
  // A stray click on the preview changes nothing.
  await page.getByRole("img", { name: "Preview" }).click();
  const replay = await sent(page).inputValue();
  await button(page, "Challenge").click();
  const challenge = await copiedBy(page, button(page, "Copy the link"));
  expect(new URL(challenge).hash).toBe(`#size=7x4&mode=play&limit=none&board=${THREE_THROWS}`);

  const friend = await context.newPage();
  await friend.emulateMedia({ reducedMotion: "no-preference" });
  await visit(friend, "", challenge);
  await expect(board(friend)).toContainText("best is 3");
  await friend.goto(replay);
  await expect(tab(friend, "Replay")).toHaveAttribute("aria-selected", "true");
  await expect(friend.locator("#board [part=controls]")).toContainText("3 / 3");
});

test("a replay keeps its own route, even a losing one, until the board is edited", async ({
  page,
}) => {
  await visit(page, `#board=${TWO_THROWS}&mode=replay&route=RR`);
  await expect(status(page)).toContainText("fell off");
  await choose(page, "Share", "This route");
  await expect(sent(page)).toHaveValue(/&route=RR&/);
  await page.keyboard.press("Escape");
  await tab(page, "Draw").click();
  await expect(tab(page, "Replay")).toBeVisible();
  await choose(page, "Share", "Best route");
  await expect(sent(page)).not.toHaveValue(/route/);
  await page.keyboard.press("Escape");
  await stroke(page, [4, 0]);
  await expect(tab(page, "Replay")).toBeHidden();
  await choose(page, "Share", "Embed");
  await expect(button(page, "Best route")).toBeHidden();
  await expect(sent(page)).toHaveValue(/mode="edit"/);
});

test("the snippet and the script, taken from a page on disk, work in another page", async ({
  page,
  server,
}) => {
  await visit(page, `#board=${TWO_THROWS}&limit=5`, fileUrl("site/index.html"));
  await choose(page, "Share", "Challenge", "Embed");
  await page.getByLabel("Hide the best count").check();
  await expect(sent(page)).toHaveValue(/spoilers="none"/);
  await page.getByLabel("Hide the best count").uncheck();
  const snippet = await copiedBy(page, button(page, "Copy the HTML"));
  const script = await downloadedBy(page, button(page, "Download the script"));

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
  await choose(page, "Share", "Add marks or axes", "Axes from 1");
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
  await page.getByRole("textbox", { name: "Marks" }).fill("7,0");
  await page.keyboard.press("Enter");
  await expect(dialog(page).getByRole("alert")).toContainText('"7,0"');

  await button(page, "Done with marks").click();
  await button(page, "Picture").click();
  await init();
  const figure = { mode: "search", strategy: "pruned", at: 5, tree: true, axes: 1, marks };
  const saved = await downloadedBy(page, button(page, "Save SVG"));
  expect(saved.bytes.toString()).toBe(svg(THREE_THROWS, figure));
  const png = await downloadedBy(page, button(page, "Save PNG"));
  const width = Number(/ width="(\d+)"/.exec(saved.bytes.toString())[1]);
  expect(png.bytes.readUInt32BE(16) / width).toBeCloseTo(2, 1);
  const markdown = await copiedBy(page, button(page, "Copy Markdown"));
  const [, name, link] = /^\[!\[.+\]\((.+)\)\]\((.+)\)$/.exec(markdown);
  expect(name).toBe(png.name);
  await button(page, "Embed").click();
  await expect(sent(page)).toHaveValue(
    /at="5" strategy="pruned" tree axes="1" marks="0,3>6,0 3,1"/,
  );
  await button(page, "Text").click();
  expect(await copiedBy(page, button(page, "Copy the text"))).toBe(judgeText(THREE_THROWS));
  await page.goto("about:blank");
  await visit(page, "", link);
  for (const [field, value] of Object.entries(figure))
    await expect(board(page)).toHaveJSProperty(field, value);
});

test("the GIF starts on the stone and ends on the goal", async ({ page }) => {
  await visit(page, `#board=${TWO_THROWS}`, fileUrl("site/index.html"));
  await choose(page, "Share", "Picture");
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

test("pictures of a game: the bare board, the throws made, the route on show, and its strip", async ({
  page,
}) => {
  await init();
  const saved = async () => (await downloadedBy(page, button(page, "Save SVG"))).bytes.toString();
  await visit(page, `#board=${THREE_THROWS}&mode=play&limit=2`);
  await page.keyboard.press("ArrowDown");
  await choose(page, "Share", "Picture");
  expect(await saved()).toBe(svg(THREE_THROWS, { limit: 2 }));
  await expect(button(page, "Save animated GIF")).toBeHidden();
  await button(page, "My throws").click();
  expect(await saved()).toBe(svg(THREE_THROWS, { route: "D", limit: 2 }));

  await page.keyboard.press("Escape");
  await button(page, "Show the best route").click();
  await choose(page, "Share", "Picture");
  await expect(dialog(page)).toContainText("takes 3 throws, which is over the limit of 2");
  await page.getByLabel("A frame for each throw").check();
  expect(await saved()).toBe(svg(THREE_THROWS, { strip: true, limit: 2 }));
});
