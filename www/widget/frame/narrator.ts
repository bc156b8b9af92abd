import { oneLine } from "../../model/squares.ts";
import { h, keepChildren, setAttribute, setText } from "../../ui/dom.ts";
import {
  describeBoard,
  describeMarks,
  describeRow,
  describeSquare,
  sentences,
} from "../describe.ts";
import type { Ui, View } from "../ui.ts";

/** What a screen reader gets in place of the canvas: a name, the rows as a list, and news. */
export function narrator(ui: Ui, view: View, board: HTMLElement): HTMLElement {
  const about = h("p", { id: "about" });
  const rows = h("ul");
  const voice = h("p", { "aria-live": "polite" });
  let said = { news: "", square: "", source: "" };

  // As an application it gets the arrow keys, which a screen reader otherwise keeps.
  setAttribute(board, "role", view.keys ? "application" : "img");
  setAttribute(board, "tabindex", view.keys && 0);
  setAttribute(board, "aria-describedby", about.id);
  ui.bind(() => {
    const { position, cursor, figure } = ui.state;
    setAttribute(board, "aria-label", describeBoard(ui));
    setText(about, sentences(describeMarks(ui), view.drawn?.(), view.keys?.()));

    const news = view.news?.() ?? "";
    const parts = cursor ? [describeSquare(ui, cursor), view.drawn?.(cursor)] : [];
    const square = parts.filter(Boolean).join(". ");
    // News that is over is taken away, since a reader can come back to it.
    if (news !== said.news) voice.textContent = news || square;
    else if (square !== said.square) voice.textContent = square;
    // The rows change only with the position, the numbering or the language.
    const source = oneLine(position) + figure.axes + ui.text.up;
    if (source !== said.source) {
      const items = keepChildren(rows, position.height, () => h("li"));
      for (const [y, item] of items.entries()) setText(item, describeRow(ui, y));
    }
    said = { news, square, source };
  });
  return h("div", { class: "unseen" }, about, rows, voice);
}
