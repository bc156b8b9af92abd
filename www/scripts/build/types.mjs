// dist/curling-board.d.mts: the library's declarations in one file that imports nothing.

import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dist, runPackage, www } from "../lib/run.mjs";
import { generated } from "./wasm.mjs";

export async function buildTypes() {
  const { rolldown } = await import("rolldown");
  const { dts } = await import("rolldown-plugin-dts");
  const folder = mkdtempSync(join(tmpdir(), "curling-types-"));
  try {
    // Checking is the linter's job: a type error should not stop a build.
    const emit = ["--noCheck", "--noEmit", "false", "--declaration", "--emitDeclarationOnly"];
    const places = ["--rootDir", www, "--outDir", folder];
    runPackage("typescript", "tsc", ["-p", www, ...emit, "--stripInternal", ...places]);
    const bindings = join(folder, "engine/generated/main");
    mkdirSync(bindings, { recursive: true });
    copyFileSync(join(generated("main"), "curling_wasm.d.ts"), join(bindings, "curling_wasm.d.ts"));

    const plugins = dts({ cwd: folder, dtsInput: true, tsconfig: false });
    const bundle = await rolldown({ cwd: folder, input: "widget/index.d.ts", plugins });
    const { output } = await bundle.generate();
    writeFileSync(join(dist, "curling-board.d.mts"), output[0].code);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
