// Runs the article that docs/embedding.md begins with.
import { filesOf } from "../hosts/recipes.ts";
import { expectLines } from "../search/card.ts";
import { expect, expectAccessible, test } from "../support/index.ts";
import { part, picture, press } from "../widget/figures.ts";

test("the article needs no script of its own, and what it says is so", async ({ page, server }) => {
  const html = filesOf("A complete article")["index.html"];
  expect(html.match(/<script.*/g)).toEqual(['<script src="curling-board.js"></script>']);
  await page.goto(server.add("article.html", html));
  const [still, story, search, exercise] = await page.locator("curling-board").all();
  await expect(part(still, "board")).toHaveAccessibleDescription(/^Ring: column 4, row 0/);

  await story.getByText("Down, onto the goal.").click();
  await expect(part(story, "controls")).toContainText("2 / 2");

  await expectLines(search, ["def search(stone, throws):"]);
  for (const lines of [
    ["end, stop, block = slide(stone, way)", "if end in (BLOCKED, FELL): continue"],
    ["remove(block)", "search(stop, throws + 1)"],
    ["if end == GOAL: record(throws + 1)"],
  ]) {
    await press(search, "Step forward");
    await expectLines(search, lines);
  }
  await expect(search.locator(".news")).toHaveText("Down: goal!");
  await expect(search.getByRole("treeitem", { name: "Down: goal!" })).toBeVisible();

  await expect(part(exercise, "status")).not.toContainText("best");
  for (const direction of ["Right", "Down"]) await press(exercise, direction);
  await expect.poll(() => picture(exercise)).toMatch(/S\.$/);
  await expect(part(exercise, "status")).toContainText("Perfect!");
  await expectAccessible(page);
});
