import { h } from "../../../ui/dom.ts";
import { closeButton } from "../view/controls.ts";

const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_CLICK_PIXELS = 16;

let current: { element: HTMLDialogElement; life: AbortController } | undefined;
let lastClick: MouseEvent | undefined;
/** The click that last opened or closed a dialog. */
let turningClick: MouseEvent | undefined;
let isSwallowing = false;

/** The second half of a double click would land on whatever the first half has uncovered. */
function swallowSecondClick(event: MouseEvent): void {
  if (event.type === "pointerdown") {
    const { timeStamp = -Infinity, clientX = 0, clientY = 0 } = turningClick ?? {};
    isSwallowing =
      event.timeStamp - timeStamp < DOUBLE_CLICK_MILLISECONDS &&
      Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_CLICK_PIXELS;
  }
  // The keyboard's clicks have no count.
  if (event.type === "click" && event.detail === 0) return;
  if (isSwallowing) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") lastClick = event;
}
for (const type of ["pointerdown", "mousedown", "click"] as const) {
  addEventListener(type, swallowSecondClick, { capture: true });
}
addEventListener(
  "keydown",
  () => {
    lastClick = turningClick = undefined;
  },
  { capture: true },
);

export function closeDialog(): void {
  const closing = current;
  current = undefined;
  if (closing) turningClick = lastClick;
  closing?.element.close();
  closing?.element.remove();
  closing?.life.abort();
}

/** The press must begin there too, or selecting text with a long drag would close the dialog. */
function closeOnBackdrop(dialog: HTMLDialogElement): void {
  const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent): boolean => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    beganOutside = isOutside(event);
  });
  dialog.addEventListener("click", (event) => {
    if (beganOutside && isOutside(event)) closeDialog();
  });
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
  turningClick = lastClick;
  const life = new AbortController();
  const name = h("h2", { id: "dialog-title" }, title);
  const heading = h("div", { class: "heading" }, name, closeButton(closeDialog));
  const attributes = { class: className, "aria-labelledby": name.id };
  const element = h("dialog", attributes, heading, ...build(life.signal));
  element.addEventListener("close", () => {
    if (current?.element === element) closeDialog();
  });
  closeOnBackdrop(element);
  current = { element, life };
  document.body.append(element);
  element.showModal();
}
