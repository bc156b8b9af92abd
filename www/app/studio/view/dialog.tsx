import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/button.tsx";
import { t } from "../text/index.ts";

const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_CLICK_PIXELS = 16;

/** The last click, and the one that last opened or closed a dialog. A key ends both. */
let lastClick: MouseEvent | undefined;
let turningClick: MouseEvent | undefined;

/** The second half of a double click would land on whatever the first half has uncovered. */
function ignoreSecondClick(event: MouseEvent): void {
  const { timeStamp = -Infinity, clientX = 0, clientY = 0 } = turningClick ?? {};
  const isSoon = event.timeStamp - timeStamp < DOUBLE_CLICK_MILLISECONDS;
  const isNear = Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_CLICK_PIXELS;
  if (isSoon && isNear) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click" && event.detail > 0) lastClick = event;
}

function forgetClicks(): void {
  lastClick = turningClick = undefined;
}

for (const type of ["pointerdown", "mousedown", "click"] as const) {
  addEventListener(type, ignoreSecondClick, { capture: true });
}
addEventListener("keydown", forgetClicks, { capture: true });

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
    turningClick = lastClick;
    return () => {
      // Closing it, and not just removing it, gives the focus back.
      element.close();
      turningClick = lastClick;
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
