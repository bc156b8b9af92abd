// npm run build [-- PART...]: writes dist/. The parts are library, types and the pages of www/app.

import { build } from "./build/index.mjs";
import { main } from "./lib/run.mjs";
import { setUp } from "./setup/index.mjs";

await main(async (parts) => {
  setUp();
  await build(parts);
  console.error(`Built ${parts.join(", ") || "dist/"}`);
});
