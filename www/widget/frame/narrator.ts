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
  const said = { news: "", cursor: "", rows: "" };

  // As an application it gets the arrow keys, which a screen reader otherwise keeps.
  setAttribute(board, "role", view.keys ? "application" : "img");
  setAttribute(board, "tabindex", view.keys && 0);
  setAttribute(board, "aria-describedby", about.id);
  ui.bind(() => {
    const { position, cursor, figure } = ui.state;
    setAttribute(board, "aria-label", describeBoard(ui));
    setText(about, sentences(describeMarks(ui), view.drawn?.(), view.keys?.()));

    const now = {
      news: view.news?.() ?? "",
      cursor: cursor
        ? [describeSquare(ui, cursor), view.drawn?.(cursor)].filter(Boolean).join(". ")
        : "",
      rows: oneLine(position) + figure.axes + ui.text.up,
    };
    if (now.news && now.news !== said.news) voice.textContent = now.news;
    else if (now.cursor && now.cursor !== said.cursor) voice.textContent = now.cursor;
    if (now.rows !== said.rows) {
      keepChildren(rows, position.height, () => h("li")).forEach((row, y) => {
        setText(row, describeRow(ui, y));
      });
    }
    Object.assign(said, now);
  });
  return h("div", { class: "unseen" }, about, rows, voice);
}
