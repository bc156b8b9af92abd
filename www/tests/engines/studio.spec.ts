import { expectIce, expectProperty, part, property, square } from "./figures.ts";
import { eventually, expect, test } from "./user.ts";

const TWO_THROWS = "20001/00000/00030";
const headline = part("headline");
const dialogs = (user) => user.run(() => document.querySelectorAll("dialog[open]").length);

async function visit(user, fields: string) {
  await user.visit(`index.html#${fields}`);
  await user.sees(headline, /\S/);
}

test("a board is drawn, solved, played, and found again in storage", async ({ user }) => {
  await visit(user, "board=20000/00000/00030");
  await user.sees(headline, "Add a first block");
  await user.drag(await square(user, 4, 0), await square(user, 4, 1));
  await expectProperty(user, "board", "20001/00001/00030");
  await user.sees(headline, "2 throws");
  await user.screenshot("drawn");

  await user.click({ css: "[role=tab]", name: "Play" });
  await user.press("Right", "Down");
  await user.sees({ css: "button", name: "Next puzzle" }, "Next");
  await user.screenshot("won");

  await user.visit("about:blank");
  await user.visit("index.html");
  await expectProperty(user, "board", "20001/00001/00030");
  await user.click("Open");
  await user.click("My drawings");
  await user.sees({ css: "dialog", within: "body" }, "2 throws");
});

test("a reload is not stale after more changes than Safari lets a page record", async ({
  user,
}) => {
  await visit(user, `board=${TWO_THROWS}`);
  await user.drag(await square(user, 1, 1));
  await user.press(...Array(52).fill(["Control+z", "Control+y"]).flat());
  // The last change is still waiting for its turn when the reload comes.
  await user.run(() => {
    for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
    globalThis.setTimeout = () => 0;
  });
  await user.drag(await square(user, 2, 1));
  await expectProperty(user, "board", "20001/01100/00030");
  await user.reload();
  await expectProperty(user, "board", "20001/01100/00030");
});

test("a pasted list is answered, and its answers are copied", async ({ user }) => {
  await visit(user, `board=${TWO_THROWS}`);
  await user.copy("2 1\n3 2\n3 1\n2 1 3\n5 1\n2 0 1 1 3\n0 0\n");
  await user.press("Control+v");
  await user.sees({ css: "main" }, "Copy the answers");
  await user.click("Copy the answers");
  await user.sees("Copied", "Copied");
  await user.screenshot("list");
  await user.click("Open");
  await user.click("Paste or file");
  await user.press("Control+v");
  const pasted = () => user.read({ css: "textarea" }, (area) => area.value);
  await eventually(async () => expect(await pasted()).toBe("1\n-1\n3\n"));
});

test("pictures are exported, and a click on the backdrop closes the dialog", async ({ user }) => {
  await visit(user, `board=${TWO_THROWS}`);
  await user.sees(headline, "2 throws");
  await user.click("Share");
  await user.click("Picture");
  await user.sees({ css: "button:enabled", name: "Save SVG" }, "SVG");
  await user.screenshot("export");
  await user.click("Save SVG");
  await user.download(".svg", (bytes) => /^<svg.*<\/svg>\s*$/s.test(`${bytes}`));
  await user.click("Save PNG");
  await user.download(".png", (bytes) => bytes.includes("IEND") && bytes.length > 5000);
  await user.click("Save animated GIF");
  await user.download(".gif", (bytes) => bytes.includes("GIF89a") && bytes.at(-1) === 0x3b);

  expect(await dialogs(user)).toBe(1);
  await user.drag({ x: 8, y: 300 });
  await eventually(async () => expect(await dialogs(user)).toBe(0));
});

test("a long route fits the window, in the dark theme too", async ({ user }) => {
  await visit(user, `board=${TWO_THROWS}`);
  await user.click("Open");
  await user.click("Marathon");
  await user.sees(headline, "23 throws");
  const spill = () => user.run(() => document.documentElement.scrollHeight - innerHeight);
  expect(await spill()).toBe(0);
  await user.screenshot("marathon");
  await user.visit(`index.html#mode=replay&limit=none&board=${await property(user, "board")}`);
  await user.sees({ css: "[role=tab][aria-selected=true]" }, "Replay");
  await user.sees(headline, "23 throws");
  expect(await spill()).toBe(0);
  await user.screenshot("replay");

  await expectIce(user, "light");
  await user.click({ css: "header button", name: "ark" });
  await expectIce(user, "dark");
  await user.click("Watch the search");
  await user.click("Step forward");
  await expectProperty(user, "at", 1);
  await user.screenshot("search");
  await user.click("Share");
  const dialog = { css: "dialog", within: "body" };
  const colour = await user.read(dialog, (dialog) => getComputedStyle(dialog).backgroundColor);
  expect(colour).toBe("rgb(21, 34, 50)");
});
