import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { readJson, root } from "../../scripts/lib/run.mjs";
import { expect, install, runModule, test, write } from "../support/projects.ts";
import { expectWorkingApi, expectWorkingTypes, expectWorkingWidget } from "./consumer.ts";

test("publint has nothing to say", async ({ tarball }) => {
  const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
  expect((await publint({ pack, level: "suggestion" })).messages).toEqual([]);
});

test.describe("installed from the tarball", () => {
  const installed = (project, path) => join(project, "node_modules/curling-board", path);

  test.beforeEach(({ project, tarball }) => install(project, tarball));

  test("it brings three built files, no dependency and no step that needs Rust", ({ project }) => {
    const built = ["curling-board.d.mts", "curling-board.js", "curling-board.mjs"];
    expect(readdirSync(installed(project, "dist")).sort()).toEqual(built);
    const { packages } = readJson(join(project, "package-lock.json"));
    expect(Object.keys(packages)).toEqual(["", "node_modules/curling-board"]);
    expect(packages["node_modules/curling-board"].hasInstallScript).toBeUndefined();
  });

  test("the API works in Node", ({ project }) => expectWorkingApi(project));

  test("it exports the documented functions, asks for init, and lets Node exit", ({ project }) => {
    const source = `
      import * as curling from "curling-board";
      let early;
      try { curling.solve("23") } catch (error) { early = error.code }
      const { status } = await curling.solveAsync("23");
      console.log(JSON.stringify({ names: Object.keys(curling).join(" "), early, status }));`;
    expect(runModule(project, source)).toEqual({
      names: "format generate init parse solve solveAsync step svg whatIf",
      early: "not-started",
      status: "solved",
    });
  });

  test("the widget works", ({ project, page }) => expectWorkingWidget(project, page));

  test("the types suit a strict project", ({ project }) => expectWorkingTypes(project));

  test("its text survives a page that is not in UTF-8", async ({ project, page }) => {
    const figure = `<script src="node_modules/curling-board/dist/curling-board.js"></script>
      <curling-board lang="ja" mode="play" board="203"></curling-board>`;
    write(project, { "index.html": `<!doctype html><meta charset="windows-1252">${figure}` });
    await page.goto(pathToFileURL(join(project, "index.html")).href);
    await expect(page.locator("[part~=status]")).toContainText(/\p{Script=Katakana}/u);
  });

  test("the script can be found by the package's name", ({ project }) => {
    const source = `
      import { createRequire } from "node:module";
      const path = createRequire(import.meta.url).resolve("curling-board/curling-board.js");
      console.log(JSON.stringify(path));`;
    const script = realpathSync(installed(project, "dist/curling-board.js"));
    expect(runModule(project, source)).toBe(script);
  });
});

test("the wasm holds no path of the machine that built it", () => {
  for (const variant of ["main", "check"]) {
    const wasm = readFileSync(join(root, "www/engine/generated", variant, "curling_wasm_bg.wasm"));
    expect([root, homedir() + sep].filter((path) => wasm.includes(path))).toEqual([]);
  }
});

test("the lock file names no registry, so that it works with any", () => {
  const { packages } = readJson(join(root, "package-lock.json"));
  expect(Object.keys(packages).filter((name) => packages[name].resolved)).toEqual([]);
});
