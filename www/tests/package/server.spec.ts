// The server behind `npm start`.

import { mkdirSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { files, listen } from "../../scripts/lib/server.mjs";
import { expect, test, write } from "../support/projects.ts";

/** Unlike fetch, this sends the path as it is written. */
const statusOf = (origin, path) =>
  new Promise((resolve, reject) => {
    get(origin, { path }, (response) => resolve(response.resume().statusCode)).on("error", reject);
  });

test("it serves its folder and nothing beside it", async ({ project }) => {
  write(project, { "site/sub/index.html": "page", "site-notes/a.txt": "beside" });
  mkdirSync(join(project, "site/empty"));
  symlinkSync(join(project, "site-notes"), join(project, "site/link"), "junction");
  const { origin, close } = await listen(files(join(project, "site")));
  try {
    const page = await fetch(`${origin}/sub?a=1`);
    expect([page.url, await page.text()]).toEqual([`${origin}/sub/?a=1`, "page"]);
    const outside = ["/../package.json", "/..%2fpackage.json", "/..%5cpackage.json", "/link/a.txt"];
    for (const path of [...outside, "/..%2fsite-notes/a.txt", "/empty/", "/%", "/%00", "//"]) {
      expect(await statusOf(origin, path), path).toBe(404);
    }
  } finally {
    close();
  }
});

test("it takes a later port when its own is in use", async ({ project }) => {
  const portOf = ({ origin }) => Number(new URL(origin).port);
  const first = await listen(files(project));
  const second = await listen(files(project), portOf(first));
  first.close();
  second.close();
  expect(portOf(second)).toBeGreaterThan(portOf(first));
});
