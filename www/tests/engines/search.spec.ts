import { eventually, expect, test } from "./user.ts";

const BOARD = "1010101100/0001100011/1000000100/0012000011/0000111003/0000001000/0011000000";

test("the search tab runs to its end, and opens a folded subtree", async ({ user }) => {
  await user.visit(`index.html#mode=search&at=0&board=${BOARD}`);
  await user.click("Run to end");
  await user.click({ css: "[role=treeitem]", name: "Best: 5" });
  await user.read({ css: "[role=treeitem][aria-expanded=true]" }, () => true);
  // WebKit takes the role from a tree that holds anything else.
  const roles = await user.read({ css: "[role=tree]" }, (tree) =>
    [...tree.children].map((child) => child.getAttribute("role")),
  );
  expect(new Set(roles)).toEqual(new Set(["treeitem"]));
  await user.screenshot("search");
});

test("an author's listing scrolls to its marked lines", async ({ user }) => {
  const lines = Array.from(
    { length: 60 },
    (_, index) => `<span id="line-${index + 1}">code</span>`,
  );
  await user.open(`<script src="curling-board.js"></script>
    <curling-board mode="search" board="${BOARD}">
      <pre data-lines="1 start; 50-51 stopped"><code>${lines.join("\n")}</code></pre>
    </curling-board>`);
  const marked = () =>
    user.run(() => {
      const root = document.querySelector("curling-board").shadowRoot;
      const boxes = [".mark", "[part=code]"].map((css) =>
        root.querySelector(css).getBoundingClientRect(),
      );
      const isMarked = (line) => {
        const { top, height } = line.getBoundingClientRect();
        return boxes.every((box) => box.top < top + height / 2 && top + height / 2 < box.bottom);
      };
      return [...document.querySelectorAll("code span")].filter(isMarked).map(({ id }) => id);
    });
  await user.click("Step forward");
  await eventually(async () => expect(await marked()).toEqual(["line-50", "line-51"]));
  await user.click("Step back");
  await eventually(async () => expect(await marked()).toEqual(["line-1"]));
});
