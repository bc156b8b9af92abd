// npm run size: builds the classic script and prints its gzipped size.

import { build } from "./build/index.mjs";
import { main } from "./lib/run.mjs";
import { checkSize } from "./lib/size.mjs";
import { setUp } from "./setup/index.mjs";

await main(async () => {
  setUp();
  await build(["library"]);
  checkSize();
});
