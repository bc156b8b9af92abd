import { createServer } from "vite";
import { root } from "../../scripts/lib/run.mjs";
import { expect, test } from "../support/index.ts";

test("the dev server runs each page from its source, at its address in the site", async ({
  page,
}) => {
  const server = await createServer({ root, logLevel: "warn", server: { port: 0 } });
  try {
    await server.listen();
    const [home] = server.resolvedUrls.local;
    await page.goto(`${home}#board=20001/00000/00030`);
    await expect(page.locator("[part~=headline]")).toContainText("2 throws");
    await expect(page.locator("#unbuilt")).toHaveCount(0);
    await page.getByRole("banner").getByRole("link", { name: "Tutorial" }).click();
    await expect(page.locator("curling-board canvas").first()).toBeVisible();
    await page.getByRole("banner").getByRole("link", { name: "Check my program" }).click();
    await expect(page).toHaveURL(`${home}check/index.html`);
    await expect(page.locator("textarea[readonly]").first()).toHaveValue(/\n0 0\n$/);
  } finally {
    await server.close();
  }
});
