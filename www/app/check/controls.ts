import { type Board, format } from "../../engine/index.ts";
import { h } from "../../widget/dom.ts";
import { t } from "./text/index.ts";

export function button(label: Node | string, onclick: () => void, look = ""): HTMLButtonElement {
  return h("button", { type: "button", class: `button ${look}`, onclick }, label);
}

export function stepHeading(number: number, label: Node): HTMLElement {
  return h("h2", {}, h("span", { class: "number" }, `${number}`), label);
}

export function boardLink(board: Board, label: string): HTMLAnchorElement {
  return h("a", { href: `../index.html#board=${format(board, "line")}` }, label);
}

/** For a page served without HTTPS, which has no clipboard object. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const area = h("textarea", { class: "clipboard", readonly: true }, text);
  document.body.append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus();
  return copied;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** Says for a moment whether it worked. */
export function copyButton(label: Node, text: () => string, look = ""): HTMLButtonElement {
  let timer: number | undefined;
  const onclick = async (): Promise<void> => {
    element.replaceChildren((await copy(text())) ? t().copied : t().notCopied);
    clearTimeout(timer);
    timer = window.setTimeout(() => element.replaceChildren(label), 2000);
  };
  const element = button(label, onclick, look);
  element.ariaLive = "polite";
  return element;
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
