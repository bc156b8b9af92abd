export { ReplayMode as SearchMode } from "./replay.ts";
