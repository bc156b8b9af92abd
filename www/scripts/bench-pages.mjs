// npm run bench:pages [-- PART...]: times the last build's pages in Chromium. See docs/speed.md.

import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { advising, loading, painting, searching } from "./bench/pages.mjs";
import { dist, Failure, main, root } from "./lib/run.mjs";
import { needTools } from "./setup/system.mjs";

const PARTS = { loading, searching, painting, advising };

await main(async (names) => {
  if (!existsSync(join(dist, "site")))
    throw new Failure("There is no site yet. Run: npm run build");
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) {
    throw new Failure(
      `There is no part "${unknown}". There are: ${Object.keys(PARTS).join(", ")}.`,
    );
  }

  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch({ executablePath: needTools("chromium")[0] });
  const { preview } = await import("vite");
  const server = await preview({ root, preview: { port: 0 } });
  let page;
  /** A page with an empty cache and storage, in place of the last one. */
  const visit = async (address) => {
    await page?.close();
    const viewport = { width: 1280, height: 900 };
    page = await browser.newPage({
      baseURL: server.resolvedUrls.local[0],
      viewport,
      locale: "en-US",
    });
    if (address) await page.goto(address);
    return page;
  };
  try {
    const machine = `${cpus()[0]?.model.trim()}, ${cpus().length} cores`;
    console.log(`${machine}, Chromium ${browser.version()}\n`);
    console.log("| | Aim | By the clock | CPU time |\n|---|--:|--:|--:|");
    for (const name of names.length > 0 ? names : Object.keys(PARTS)) {
      for await (const cells of PARTS[name](visit)) console.log(`| ${cells.join(" | ")} |`);
    }
  } finally {
    await browser.close();
    await server.close();
  }
});
