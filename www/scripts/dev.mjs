// npm run dev [-- VITE ARGUMENTS]: Vite's dev server, after installing what it needs.

import { checkPort } from "./lib/port.mjs";
import { main, runPackage } from "./lib/run.mjs";
import { setUp } from "./setup/index.mjs";

await main((args) => {
  checkPort();
  setUp();
  runPackage("vite", "vite", args);
});
