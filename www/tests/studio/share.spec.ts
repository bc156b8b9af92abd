import { expect, fileUrl, test } from "../support/index.ts";
import {
  board,
  button,
  copiedBy,
  dialog,
  downloadedBy,
  EMPTY,
  judgeText,
  showsStone,
  stroke,
  THREE_THROWS,
  TWO_THROWS,
  tab,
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
  await expect(dialog(page)).toContainText("there is no replay link");
});

test("the snippet and the script, taken from a page on disk, work in another page", async ({
  page,
  server,
}) => {
  await visit(page, `#board=${TWO_THROWS}&limit=5`, fileUrl("site/index.html"));
  await button(page, "Share or embed").click();
  await button(dialog(page).getByRole("group", { name: "Mode" }), "Play").click();
  await expect(dialog(page).getByRole("group", { name: "Preview" })).toContainText("best is 2");
  const snippet = await page.getByLabel("HTML to paste").inputValue();
  const script = await downloadedBy(page, button(page, "Download curling-board.js"));

  server.add(`blog/${script.name}`, script.bytes.toString(), { "content-type": "text/javascript" });
  await page.goto(server.add("blog/post.html", `<!doctype html>${snippet}`));
  await expect(page.locator("curling-board")).toContainText("best is 2");
  await expect(page.locator("curling-board")).toHaveAttribute("limit", "5");
});

test("judge text and a PNG are exported", async ({ page }) => {
  await visit(page, `#board=${TWO_THROWS}`);
  await button(page, "Export").click();
  expect(await copiedBy(page, button(page, "Copy"))).toBe(judgeText(TWO_THROWS));
  expect((await downloadedBy(page, button(page, "Download"))).bytes.toString()).toBe(
    judgeText(TWO_THROWS),
  );
  const routed = await downloadedBy(page, button(page, "Download PNG"));
  expect(routed.bytes.subarray(1, 4).toString()).toBe("PNG");
  expect(routed.bytes.readUInt32BE(16) / routed.bytes.readUInt32BE(20)).toBe(5 / 3);
  await page.getByLabel("Show the route").uncheck();
  expect((await downloadedBy(page, button(page, "Download PNG"))).bytes.equals(routed.bytes)).toBe(
    false,
  );
});

test("the GIF, made on demand from disk, starts on the stone and ends on the goal", async ({
  page,
}) => {
  await visit(page, `#board=${TWO_THROWS}`, fileUrl("site/index.html"));
  await button(page, "Export").click();
  await expect(page.locator("script[src='gifenc.js']")).toHaveCount(0);
  const { bytes } = await downloadedBy(page, button(page, "Download animated GIF"));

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

test("Export gives no route away in Play, and says why there is no GIF", async ({ page }) => {
  await visit(page, `#board=${TWO_THROWS}&mode=play`);
  await button(page, "Export").click();
  await expect(page.getByLabel("Show the route")).not.toBeChecked();
  await page.route("**/gifenc.js", (route) => route.abort());
  await button(page, "Download animated GIF").click();
  await expect(dialog(page)).toContainText("Could not load gifenc.js");

  await page.goto(`index.html#board=${EMPTY}`);
  await button(page, "Export").click();
  await expect(dialog(page)).toContainText("nothing to animate");
  await expect(button(page, "Download animated GIF")).toBeDisabled();
});
