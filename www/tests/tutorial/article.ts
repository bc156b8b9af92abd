// Opens the article, and finds its parts.
export const figure = (page, id) => page.locator(`curling-board#${id}`);
export const slider = (page) => page.getByRole("slider", { name: "Limit" });

export async function openArticle(page, file = "index.html") {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`tutorial/${file}`);
  await page
    .locator("curling-board")
    .evaluateAll((figures) => Promise.all(figures.map(({ ready }) => ready)));
}
