import { fromLine } from "../../../model/squares.ts";
import { routeScene } from "../../../picture/scenes/route.ts";
import { h } from "../../../ui/dom.ts";
import { fitted, paintOn } from "../export/picture.ts";
import { closeDialog } from "./dialog.ts";

const LONGEST_PIXELS = 448;

/** A board to choose in a dialog. It is drawn with no route, so that it gives no puzzle away. */
export function boardTile(
  board: string,
  { title, answer, note }: { title: string; answer: string; note: string },
  isOnShow: boolean,
  open: () => void,
): HTMLButtonElement {
  const canvas = h("canvas", { "aria-hidden": "true" });
  paintOn(canvas, fitted(routeScene(fromLine(board), [], 0), LONGEST_PIXELS), 1);
  const onclick = (): void => {
    closeDialog();
    open();
  };
  return h(
    "button",
    { type: "button", class: "tile", "aria-current": isOnShow && "true", onclick },
    canvas,
    h("span", { class: "title" }, h("b", {}, title), " ", h("span", { class: "badge" }, answer)),
    " ",
    h("span", { class: "muted" }, note),
  );
}
