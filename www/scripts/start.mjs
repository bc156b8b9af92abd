// npm start: builds the site and serves it to this machine. PORT chooses the first port to try.

import { build } from "./build/index.mjs";
import { checkPort } from "./lib/port.mjs";
import { main, root } from "./lib/run.mjs";
import { setUp } from "./setup/index.mjs";

await main(async () => {
  checkPort();
  setUp();
  await build();
  const { preview } = await import("vite");
  const { resolvedUrls } = await preview({ root });
  console.log(`\nCurling 2.0 is at ${resolvedUrls.local[0]}\nPress Ctrl+C to stop.`);
});
