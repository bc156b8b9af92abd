// npm start: builds the site and serves it to this machine. PORT chooses the first port to try.

import { build } from "./build/index.mjs";
import { site } from "./build/site.mjs";
import { Failure, main } from "./lib/run.mjs";
import { files, listen } from "./lib/server.mjs";
import { setUp } from "./setup/index.mjs";

await main(async () => {
  const port = process.env.PORT || "3009";
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Failure(`PORT must be a number from 0 to 65535, not "${port}".`);
  }
  setUp();
  await build();
  const { origin } = await listen(files(site), Number(port));
  console.log(`\nCurling 2.0 is at ${origin}/\nPress Ctrl+C to stop.`);
});
