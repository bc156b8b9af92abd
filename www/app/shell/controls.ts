// Buttons, and the two ways in which a page hands text to its user.
import { h } from "../../ui/dom.ts";
import { translated } from "../../ui/language.ts";
import { following, liveText } from "./language.ts";

/** Long enough for the browser to have begun the download. */
const URL_LIFE_MILLISECONDS = 60_000;
const COPIED_MILLISECONDS = 1600;

/** A function is for a control that is built once and stays: its text follows the language. */
export type Label = string | (() => string);

const t = following(
  translated(
    { copied: "Copied", failed: "Could not copy" },
    { copied: "已复制", failed: "无法复制" },
    { copied: "コピー済み", failed: "コピーできません" },
  ),
);

const nodeOf = (label: Label): Text =>
  typeof label === "string" ? new Text(label) : liveText(label);

export function button(label: Label, onclick: () => void, look = ""): HTMLButtonElement {
  return h("button", { type: "button", class: `button ${look}`.trim(), onclick }, nodeOf(label));
}

export function linkButton(label: Label, onclick: () => void, look = ""): HTMLButtonElement {
  return h("button", { type: "button", class: `link ${look}`.trim(), onclick }, nodeOf(label));
}

/** The label is for screen readers. The style sheet gives the picture. */
export function iconButton(label: Label, onclick: () => void, look: string): HTMLButtonElement {
  const name = h("span", { class: "visually-hidden" }, nodeOf(label));
  return h("button", { type: "button", class: look, onclick }, name);
}

/** The clipboard API is missing on plain http and may be refused, where a selection still works. */
async function copyText(text: string, beside: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const holder = h("textarea", { class: "visually-hidden", readonly: true }, text);
    // A selection is copied as it is laid out, and that class would collapse its spaces.
    holder.style.whiteSpace = "pre";
    beside.after(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    beside.focus();
    return copied;
  }
}

/** Says for a moment whether it worked. */
export function copyButton(label: Label, text: () => string, look = "copy"): HTMLButtonElement {
  let timer: number | undefined;
  const copy = async (): Promise<void> => {
    control.replaceChildren((await copyText(text(), control)) ? `✓ ${t().copied}` : t().failed);
    clearTimeout(timer);
    timer = window.setTimeout(() => control.replaceChildren(...usual), COPIED_MILLISECONDS);
  };
  const control = button(label, copy, look);
  const usual = [...control.childNodes];
  control.setAttribute("aria-live", "polite");
  return control;
}

export function download(name: string, content: Blob | string, type = "text/plain"): void {
  const blob = typeof content === "string" ? new Blob([content], { type }) : content;
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MILLISECONDS);
}
