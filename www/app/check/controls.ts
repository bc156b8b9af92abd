import { type Board, format } from "../../engine/index.ts";
import { h } from "../../ui/dom.ts";
import { button, copyText } from "../shell/controls.ts";
import { t } from "./text/index.ts";

export function stepHeading(number: number, label: Node): HTMLElement {
  return h("h2", {}, h("span", { class: "number" }, `${number}`), label);
}

export function boardLink(board: Board, label: string): HTMLAnchorElement {
  return h("a", { href: `../index.html#board=${format(board, "line")}` }, label);
}

/** Says for a moment whether it worked. */
export function copyButton(label: Node, text: () => string, look = ""): HTMLButtonElement {
  let timer: number | undefined;
  const onclick = async (): Promise<void> => {
    element.replaceChildren((await copyText(text(), element)) ? t().copied : t().notCopied);
    clearTimeout(timer);
    timer = window.setTimeout(() => element.replaceChildren(label), 2000);
  };
  const element = button(label, onclick, look);
  element.setAttribute("aria-live", "polite");
  return element;
}
