import { h } from "../../../ui/dom.ts";
import { t } from "../text/index.ts";

let current: { element: HTMLDialogElement; life: AbortController } | undefined;

export function closeDialog(): void {
  const closing = current;
  current = undefined;
  closing?.element.close();
  closing?.element.remove();
  closing?.life.abort();
}

/**
 * Shows a modal dialog in place of any other. Each is built afresh, so it is always in the
 * language in use. The signal that `build` gets ends its work when it closes.
 */
export function showDialog(
  title: string,
  className: string,
  build: (closed: AbortSignal) => Node[],
): void {
  closeDialog();
  const life = new AbortController();
  const close = h("button", {
    type: "button",
    class: "icon close",
    "aria-label": t().close,
    onclick: closeDialog,
  });
  const heading = h("div", { class: "heading" }, h("h2", { id: "dialog-title" }, title), close);
  const attributes = { class: className, "aria-labelledby": "dialog-title", closedby: "any" };
  const element = h("dialog", attributes, heading, ...build(life.signal));
  element.addEventListener("close", () => {
    if (current?.element === element) closeDialog();
  });
  current = { element, life };
  document.body.append(element);
  element.showModal();
}
