// The package's entry: the engine's functions, and the element where there is a DOM.
// The script gzips best with like beside like: the data, the code that needs no DOM, and the rest.
import "../engine/packed.ts";
import "../ui/errors.ts";
import "./text.ts";
import "../engine/index.ts";
import "./still.ts";
import { CurlingBoardElement } from "./element.ts";

export * from "../engine/index.ts";
export { svg } from "./still.ts";
export type { CurlingBoardElement };

if (globalThis.customElements && !customElements.get("curling-board")) {
  customElements.define("curling-board", CurlingBoardElement);
}
