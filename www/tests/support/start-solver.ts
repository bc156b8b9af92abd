// Vitest runs this before each file, so that tests can call the solver at once.
import { init } from "../../engine/index.ts";

await init();
