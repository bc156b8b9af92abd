// The package's entry: the engine's functions, and the element where there is a DOM.
import { CurlingBoardElement } from "./element.ts";

export * from "../engine/index.ts";
export { svg } from "./still.ts";
export type { CurlingBoardElement };

if (globalThis.customElements && !customElements.get("curling-board")) {
  customElements.define("curling-board", CurlingBoardElement);
}
