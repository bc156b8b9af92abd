import { fromLine } from "../../../model/squares.ts";
import { h } from "../../../ui/dom.ts";
import { button } from "../../shell/controls.ts";
import { thumbnail } from "../export/picture.ts";
import {
  type Drawing,
  deleteDrawing,
  loadDrawings,
  newDrawingId,
  saveDrawing,
} from "../state/drawings.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { closeDialog, showDialog } from "./dialog.ts";

const PAGE_SIZE = 24;

/** Deletes every copy of a drawing, and then offers to bring it back. */
function deleteButton(drawing: Drawing, tile: HTMLButtonElement): HTMLElement {
  const onclick = (): void => {
    if (tile.disabled) {
      tile.disabled = !saveDrawing({ ...drawing, id: newDrawingId() });
    } else {
      for (const { id, board } of loadDrawings().drawings)
        if (board === drawing.board) deleteDrawing(id);
      tile.disabled = true;
    }
    control.textContent = tile.disabled ? t().drawings.restore : t().drawings.remove;
  };
  const control = h("button", { type: "button", class: "link", onclick }, t().drawings.remove);
  return control;
}

function entry(studio: Studio, drawing: Drawing): HTMLElement {
  const { board, limit, saved } = drawing;
  const { width, height } = fromLine(board);
  const isOnShow = board === studio.sheet.board;
  const when = new Date(saved).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const onclick = (): void => {
    closeDialog();
    if (!isOnShow) studio.open({ board, limit, origin: "drawing", mode: "edit" });
  };
  const tile = h(
    "button",
    { type: "button", class: "tile", "aria-current": isOnShow && "true", onclick },
    thumbnail(board),
    h("b", {}, `${width} × ${height}`),
    " ",
    h("span", { class: "muted" }, when),
  );
  return h("div", { class: "drawing" }, tile, isOnShow ? "" : deleteButton(drawing, tile));
}

export function showDrawings(studio: Studio): void {
  const text = t().drawings;
  const { drawings, unreadable } = loadDrawings();
  const newestCopies = new Map<string, Drawing>();
  for (const drawing of drawings)
    if (!newestCopies.has(drawing.board)) newestCopies.set(drawing.board, drawing);
  const waiting = [...newestCopies.values()];

  const tiles = h("div", { class: "tiles" });
  const showMore = (): void => {
    const entries = waiting.splice(0, PAGE_SIZE).map((drawing) => entry(studio, drawing));
    tiles.append(...entries);
    entries[0]?.querySelector("button")?.focus();
    more.hidden = waiting.length === 0;
  };
  const more = button(text.more, showMore);
  showMore();

  showDialog(text.title, drawings.length > 3 ? "wide" : "", () => [
    h("p", { class: "muted" }, drawings.length > 0 ? text.help : text.empty),
    h("p", { class: "problem", hidden: studio.saved }, t().caption.unsaved),
    h("p", { class: "problem", hidden: unreadable === 0 }, text.unreadable(unreadable)),
    tiles,
    more,
  ]);
}
