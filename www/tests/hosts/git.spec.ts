// Installing from a git URL. These build the last commit from nothing, not the working tree.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { quiet, root, run } from "../../scripts/lib/run.mjs";
import { expectWorkingApi, expectWorkingTypes, expectWorkingWidget } from "../package/consumer.ts";
import { expect, install, test } from "../support/projects.ts";

function cloneInto(project: string) {
  const clone = join(project, "curling.git");
  run("git", ["clone", "--bare", root, clone], quiet);
  return pathToFileURL(clone).href;
}

test("npm install gives the widget, the API and the types", async ({ project, page }) => {
  install(project, `git+${cloneInto(project)}`);
  expectWorkingApi(project);
  expectWorkingTypes(project);
  await expectWorkingWidget(project, page);
});

test("cargo install gives the command", ({ project }) => {
  const args = ["install", "--root", project, "--git", cloneInto(project), "curling-cli"];
  run("cargo", args, { ...quiet, cwd: project });
  const input = "5 3\n2 0 0 0 1\n0 0 0 0 0\n0 0 0 3 0\n0 0\n";
  expect(run(join(project, "bin/curling"), ["--route"], { stdio: "pipe", input })).toBe("2 RD\n");
});
