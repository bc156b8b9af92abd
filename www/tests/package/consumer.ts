// What must work in a project that has installed the package, however it got it.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { quiet, runPackage } from "../../scripts/lib/run.mjs";
import { expect, runModule, write } from "../support/projects.ts";

const SOLVED = { status: "solved", throws: 2, route: ["right", "down"] };

export function expectWorkingApi(project: string) {
  const source = `
    import { init, solve } from "curling-board";
    await init();
    console.log(JSON.stringify(solve("20001/00000/00030")));`;
  expect(runModule(project, source)).toEqual(SOLVED);
}

export async function expectWorkingWidget(project: string, page: Page) {
  write(project, {
    "index.html": `<!doctype html>
      <script src="node_modules/curling-board/dist/curling-board.js"></script>
      <curling-board board="20001/00000/00030"></curling-board>`,
  });
  await page.goto(pathToFileURL(join(project, "index.html")).href);
  const figure = page.locator("curling-board");
  await expect.poll(() => figure.evaluate((element) => element.verdict)).toEqual(SOLVED);
  await expect(figure.locator("canvas")).toBeVisible();
}

// Each @ts-expect-error fails the check if the type under it has decayed to `any`.
const TYPED_USE = `
  import { type Board, type Direction, type Throw, type Verdict } from "curling-board";
  import { format, generate, init, parse, solve, solveAsync, step } from "curling-board";

  await init();
  const boards: Board[] = parse(new Uint8Array());
  const board: Board = await generate({ width: 5, height: 5, throws: 3, seed: 1 });
  export const text: string = format(boards, "line");

  const thrown: Throw = step(board, "up");
  export const x: number = thrown.outcome === "stopped" ? thrown.broken.x : thrown.from.x;
  // @ts-expect-error
  step(board, "north");
  // @ts-expect-error
  step(board, "up").broken;

  const verdict: Verdict = await solveAsync(board, { onProgress: ({ atLeast }) => atLeast + 1 });
  export const route: readonly Direction[] = verdict.status === "solved" ? verdict.route : [];
  // @ts-expect-error
  solve("203", { limit: Infinity }).route;

  const figure = document.createElement("curling-board");
  figure.board = "203";
  figure.mode = "play";
  await figure.ready;
  export const known: Verdict | null = figure.verdict;
  figure.throw("right");
  // @ts-expect-error
  figure.throw("north");
  // @ts-expect-error
  figure.verdict = null;
`;

export function expectWorkingTypes(project: string) {
  write(project, { "use.ts": TYPED_USE });
  for (const module of ["nodenext", "preserve"]) {
    const strict = { strict: true, exactOptionalPropertyTypes: true, skipLibCheck: false };
    const compilerOptions = { ...strict, module, target: "es2022", types: [], noEmit: true };
    write(project, { "tsconfig.json": JSON.stringify({ compilerOptions, files: ["use.ts"] }) });
    runPackage("typescript", "tsc", ["-p", project], quiet);
  }
}
