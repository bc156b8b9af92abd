import { type Board, format } from "../../engine/index.ts";
import { h } from "../../ui/dom.ts";

export function stepHeading(number: number, label: Node): HTMLElement {
  return h("h2", {}, h("span", { class: "number" }, `${number}`), label);
}

export function boardLink(board: Board, label: string): HTMLAnchorElement {
  return h("a", { href: `../index.html#board=${format(board, "line")}` }, label);
}
