import type { Board } from "../../engine/index.ts";
import { h, setText } from "../../ui/dom.ts";
import { describeBoard, describeRow } from "../text/describe.ts";
import type { Text } from "../text/index.ts";

/** What a screen reader gets in place of the canvas: a name, the rows as a list, and news. */
export class Narrator {
  #keys = h("p", { id: "keys" });
  #rows = h("ul");
  #news = h("p", { "aria-live": "polite" });
  #described: [Board?, Text?, (string | undefined)?] = [];
  readonly element = h("div", { class: "unseen" }, this.#keys, this.#rows, this.#news);

  say(news: string): void {
    // The same words twice would be no change, and so not be read.
    this.#news.textContent = news === this.#news.textContent ? `${news}\u00a0` : news;
  }

  describe(part: HTMLElement, board: Board, text: Text, keys: string | undefined): void {
    const present = [board, text, keys] as const;
    if (present.every((value, at) => value === this.#described[at])) return;
    const [before, textBefore] = this.#described;
    this.#described = [...present];

    // As an application it gets the arrow keys, which a screen reader otherwise keeps.
    part.role = keys ? "application" : "img";
    part.ariaLabel = describeBoard(text, board);
    part.setAttribute("aria-describedby", "keys");
    if (keys) part.tabIndex = 0;
    else part.removeAttribute("tabindex");
    setText(this.#keys, keys ?? "");

    while (this.#rows.children.length > board.height) this.#rows.lastChild?.remove();
    board.rows.forEach((row, y) => {
      if (text === textBefore && row === before?.rows[y]) return;
      setText(this.#rows.children[y] ?? this.#rows.appendChild(h("li")), describeRow(text, row, y));
    });
  }
}
