import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/button.tsx";
import { t } from "../text/index.ts";

const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_CLICK_PIXELS = 16;

/** The click that has just been made, unless a key has been pressed since. */
let lastClick: MouseEvent | undefined;
addEventListener("click", (event) => (lastClick = event.detail > 0 ? event : undefined), true);
addEventListener("keydown", () => (lastClick = undefined), true);

/** The second half of a double click would land on whatever the first half has uncovered. */
function ignoreSecondClick(): void {
  const first = lastClick;
  if (!first) return;
  const ignore = (event: MouseEvent): void => {
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    const isSoon = event.timeStamp - first.timeStamp < DOUBLE_CLICK_MILLISECONDS;
    if (!lastClick || !isSoon || distance > DOUBLE_CLICK_PIXELS) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const signal = AbortSignal.timeout(DOUBLE_CLICK_MILLISECONDS);
  for (const type of ["pointerdown", "mousedown", "click"] as const) {
    addEventListener(type, ignore, { capture: true, signal });
  }
}

interface DialogProps {
  title: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, class: look, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const beganOutside = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    element.showModal();
    ignoreSecondClick();
    return () => {
      // Closing it, and not just removing it, gives the focus back.
      element.close();
      ignoreSecondClick();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key for a click on the backdrop.
    <dialog
      ref={dialog}
      class={look}
      aria-labelledby="dialog-title"
      onCancel={({ target }) => target === dialog.current && onClose()}
      // The press must begin there too, or selecting text with a long drag would close the dialog.
      onPointerDown={({ target }) => {
        beganOutside.current = target === dialog.current;
      }}
      onClick={({ target }) => beganOutside.current && target === dialog.current && onClose()}
    >
      <header>
        <h2 id="dialog-title">{title}</h2>
        <Button class="bare" icon="close" label={t().close} onClick={onClose} />
      </header>
      <div class="body">{children}</div>
    </dialog>
  );
}
