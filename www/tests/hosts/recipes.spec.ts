import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { quiet, run, runPackage } from "../../scripts/lib/run.mjs";
import { needTools } from "../../scripts/setup/system.mjs";
import { write } from "../support/projects.ts";
import { followRecipe, recommendedPolicy } from "./recipes.ts";
import { mdbook, mkdocs, REACT, VITEPRESS } from "./tools.ts";
import { expect, expectListing, expectNotes, expectTheme, playGame, test } from "./visit.ts";

const gameIn = (page) => page.locator("curling-board[mode=play]");
const underPolicy = () => ({ "content-security-policy": recommendedPolicy() });

test("plain HTML, under the recommended policy", async ({ project, tarball, serve, page }) => {
  followRecipe("Plain HTML", project, tarball);
  await page.goto(await serve(project, underPolicy()));
  const figure = page.locator("curling-board");
  await expectTheme(figure, "light");
  await playGame(figure);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectTheme(figure, "dark");
});

test("plain HTML in Firefox, from disk and under the policy", async ({
  project,
  tarball,
  serve,
}) => {
  followRecipe("Plain HTML", project, tarball);
  const fromDisk = pathToFileURL(join(project, "index.html")).href;
  // Playwright drives only its own build of Firefox.
  const [executablePath] = needTools("firefox");
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 180_000 });
  try {
    for (const address of [fromDisk, await serve(project, underPolicy())]) {
      const page = await firefox.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      await page.goto(address);
      const figure = await page.$("curling-board");
      await figure.evaluate((element) => element.ready);
      const part = (name) =>
        figure.evaluateHandle(
          (host, name) => host.shadowRoot.querySelector(`[part~=${name}]`),
          name,
        );
      await (await part("board")).click();
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("ArrowDown");
      const status = await part("status");
      await expect.poll(() => status.evaluate((card) => card.textContent)).toContain("2 throws");
      await page.screenshot({ path: test.info().outputPath("firefox.png") });
      // Firefox asks for an icon of its own accord, and the policy refuses.
      expect(errors.filter(({ message }) => !message.includes("favicon.ico"))).toEqual([]);
    }
  } finally {
    await firefox.close();
  }
});

test("an iframe", async ({ project, tarball, serve, page }) => {
  followRecipe("An iframe", project, tarball);
  await page.goto(await serve(project));
  const figure = page.frameLocator("iframe").locator("curling-board");
  await expectTheme(figure, "light");
  await playGame(figure);
  const overflow = await figure.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  expect(overflow, "the frame is tall enough").toBe(0);

  const path = "figures/two-throws.html";
  const dark = '<meta name="color-scheme" content="dark"><title>';
  write(project, { [path]: readFileSync(join(project, path), "utf8").replace("<title>", dark) });
  await page.reload();
  await expectTheme(figure, "dark");
});

test("pictures from Node", async ({ project, tarball }) => {
  followRecipe("Pictures for sites that allow no script", project, tarball);
  run(process.execPath, ["figures.mjs"], { cwd: project });
  for (const name of ["route.svg", "strip.svg"]) {
    expect(readFileSync(join(project, name), "utf8")).toContain("Route: Right, Down.");
  }
});

test("mdBook", async ({ project, tarball, serve, page }) => {
  write(project, {
    "src/SUMMARY.md": "- [One](one.md)\n- [Curling](curling.md)\n- [End](end.md)\n",
  });
  followRecipe("mdBook", project, tarball);
  mdbook(project, "build");
  const origin = await serve(join(project, "book"));
  await page.goto(`${origin}/curling.html`);
  const figure = gameIn(page);
  await expectTheme(figure, "light");
  await playGame(figure);
  await expectNotes(figure);
  await page.keyboard.press("ArrowLeft");

  await page.getByRole("button", { name: "Change theme" }).click();
  await page.getByRole("menuitem", { name: "Navy" }).click();
  await expectTheme(figure, "dark");
  expect(page.url(), "arrows in the figure turn no page").toBe(`${origin}/curling.html`);
  await expectListing(page, ".hljs-keyword");

  await page.locator("main h1").click({ position: { x: 400, y: 10 } });
  await page.keyboard.press("ArrowRight");
  await expect(page, "arrows outside it still do").toHaveURL(`${origin}/end.html`);
});

/** Goes on from the recipe's `theme`: no outside font, instant navigation and a dark switch. */
const MATERIAL_EXTRAS = `  font: false
  features: [navigation.instant]
  palette:
    - scheme: default
      toggle: { icon: material/brightness-7, name: Switch to dark mode }
    - scheme: slate
      toggle: { icon: material/brightness-4, name: Switch to light mode }
`;

test("MkDocs Material, with instant navigation", async ({ project, tarball, serve, page }) => {
  write(project, { "docs/index.md": "# Home\n\n[To the figure](curling.md)\n" });
  followRecipe("MkDocs Material", project, tarball);
  const origin = await serve(join(project, "site"));
  const settings = readFileSync(join(project, "mkdocs.yml"), "utf8");
  write(project, { "mkdocs.yml": `${settings}${MATERIAL_EXTRAS}site_url: ${origin}\n` });
  mkdocs(project, "build", "--strict");

  // Links become instant once the theme has read the site map.
  await page.goto(origin, { waitUntil: "networkidle" });
  const figure = await playTwiceWithoutReloading(page);
  await page.getByTitle("Switch to dark mode").click();
  await expectTheme(figure, "dark");
  await expectListing(page, ".k");
});

test("VitePress", async ({ project, tarball, serve, page }) => {
  write(project, { "index.md": "# Home\n\n[To the figure](curling.md)\n" });
  followRecipe("VitePress", project, tarball, VITEPRESS);
  runPackage("vitepress", "vitepress", ["build"], { ...quiet, project, cwd: project });
  const origin = await serve(join(project, ".vitepress/dist"));

  const complaints = [];
  page.on("console", (message) => /hydration/i.test(message.text()) && complaints.push(message));
  await page.goto(`${origin}/curling.html`, { waitUntil: "networkidle" });
  await playGame(gameIn(page));
  expect(complaints).toEqual([]);

  await page.goto(origin, { waitUntil: "networkidle" });
  const figure = await playTwiceWithoutReloading(page);
  await page.getByRole("switch").first().click();
  await expectTheme(figure, "dark");
  await expectListing(page, "[style*=--shiki]");
});

test("React with Vite", async ({ project, tarball, serve, page }) => {
  const compilerOptions = { strict: true, jsx: "react-jsx", module: "preserve", noEmit: true };
  write(project, {
    "tsconfig.json": JSON.stringify({ compilerOptions, include: ["src"] }),
    "vite.config.js": `import react from "@vitejs/plugin-react"; export default { plugins: [react()] };`,
    "index.html": `<!doctype html><html lang="en"><meta name="color-scheme" content="light dark">
      <div id="root"></div><script type="module" src="/src/main.tsx"></script></html>`,
    "src/main.tsx": `import { StrictMode } from "react";
      import { createRoot } from "react-dom/client";
      import App from "./App";
      createRoot(document.getElementById("root")!).render(<StrictMode><App /></StrictMode>);`,
  });
  followRecipe("React with Vite", project, tarball, REACT);
  runPackage("typescript", "tsc", ["-p", project], quiet);
  runPackage("vite", "vite", ["build"], { ...quiet, project, cwd: project });

  await page.goto(await serve(join(project, "dist")));
  const figure = page.locator("curling-board");
  await expectTheme(figure, "light");
  await playGame(figure);
  await expectNotes(figure);
  await expect(page.getByText("Last throw: goal")).toBeVisible();
  await page.emulateMedia({ colorScheme: "dark" });
  await expectTheme(figure, "dark");
});

/** From a home page, goes to the figure, plays, goes back and does it again, all in one document. */
async function playTwiceWithoutReloading(page) {
  const figure = gameIn(page);
  await page.evaluate("globalThis.sameDocument = true");
  await page.getByRole("link", { name: "To the figure" }).click();
  await playGame(figure);
  await page.goBack();
  await expect(figure).toHaveCount(0);
  await page.getByRole("link", { name: "To the figure" }).click();
  await expectTheme(figure, "light");
  await playGame(figure);
  await expectNotes(figure);
  expect(await page.evaluate("globalThis.sameDocument")).toBe(true);
  return figure;
}
