// The package's entry: the engine's functions, and the element where there is a DOM.
// What is not code comes first, and together. Among the code, it would make all of it gzip worse.
import "../engine/packed.ts";
import "../ui/errors.ts";
import "./text.ts";
import { CurlingBoardElement } from "./element.ts";

export * from "../engine/index.ts";
export { svg } from "./still.ts";
export type { CurlingBoardElement };

if (globalThis.customElements && !customElements.get("curling-board")) {
  customElements.define("curling-board", CurlingBoardElement);
}
