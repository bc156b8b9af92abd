import { expectIce, expectProperty, part, square } from "./figures.ts";
import { expect, test } from "./user.ts";

const SCRIPT = `<script src="curling-board.js"></script>`;
const BOARD = "20001/00000/00030";

test("an article's figures follow their notes, grow a tree and are played", async ({ user }) => {
  await user.open(`${SCRIPT}<body style="display: flex; flex-wrap: wrap; gap: 0 2em">
    <curling-board id="noted" board="${BOARD}" axes="0" marks="0,1:a 1,2>2,2"><ol>
      <li data-at="1" data-marks="4,0">Right, to the block.
      <li data-at="2">Down, into the goal.
    </ol></curling-board>
    <curling-board id="game" board="${BOARD}" mode="play"></curling-board>
    <curling-board id="search" board="${BOARD}" mode="search" tree at="99"></curling-board>`);

  await user.click({ name: "Step forward", within: "#noted" });
  await user.sees({ css: "[aria-current=step]" }, "Right, to the block.");
  await user.click({ css: "li", name: "Down, into the goal." });
  await expectProperty(user, "at", 2, "#noted");

  await user.drag(await square(user, 2, 0, "#game"));
  await user.press("Down");
  await user.sees(part("status", "#game"), /2 throws/);

  await user.click({ css: "[role=treeitem]", name: "goal!" });
  await user.sees(part("status", "#search"), "goal!");
});

for (const [how, transition] of [
  ["at once", "none"],
  ["with a transition", "color 0.2s, background-color 0.2s"],
]) {
  test(`a figure follows a host that goes dark ${how}, and back`, async ({ user }) => {
    await user.open(`${SCRIPT}<style>
        body { color: #222; background: #fff; transition: ${transition} }
        .dark body { color: #eee; background: #111 }
      </style>
      <main><curling-board board="${BOARD}" mode="play"></curling-board></main>`);
    await expectIce(user, "light");
    for (const scheme of ["dark", "light", "dark"] as const) {
      await user.run((scheme) => document.documentElement.setAttribute("class", scheme), scheme);
      await expectIce(user, scheme);
    }
    const card = await user.read(part("status"), (card) => getComputedStyle(card).backgroundColor);
    expect(Number(card.match(/\d+/)[0])).toBeLessThan(64);
  });
}
