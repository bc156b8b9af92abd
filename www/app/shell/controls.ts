// A button, and the two ways in which a page hands text to its user.
import { h } from "../../ui/dom.ts";

/** Long enough for the browser to have begun the download. */
const URL_LIFE_MILLISECONDS = 60_000;

export function button(label: Node | string, onclick: () => void, look = ""): HTMLButtonElement {
  return h("button", { type: "button", class: `button ${look}`.trim(), onclick }, label);
}

/** The clipboard API is missing on plain http and may be refused, where a selection still works. */
export async function copyText(text: string, beside: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const holder = h("textarea", { class: "visually-hidden", readonly: true }, text);
    beside.after(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    beside.focus();
    return copied;
  }
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MILLISECONDS);
}
