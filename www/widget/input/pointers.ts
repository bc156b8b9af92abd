import type { Square } from "../../engine/index.ts";
import type { Lens } from "../../model/lens.ts";
import type { Stage } from "../../ui/stage.ts";
import type { Stroke } from "../view.ts";

interface Listener {
  /** Whether a finger that moves on the board scrolls the page. */
  scrolls(): boolean;
  /** Lets fingers act on the board from now on. */
  grab(): void;
  press(point: Square): Stroke | undefined;
  changed(): void;
}

/** Turns mouse, pen and fingers on the canvas into strokes, and two fingers into zoom. */
export function listenToPointers(stage: Stage, lens: Lens, listener: Listener): void {
  const { canvas } = stage;
  const pointers = new Map<number, PointerEvent>();
  let stroke: Stroke | undefined;
  let first: PointerEvent;
  /** A finger that may be scrolling the page. If the browser calls it a tap, it grabs the board. */
  let undecided = false;

  /** The middle of the pointers that are down, and the gap between two. */
  const grip = (): { point: Square; gap: number } => {
    const [a, b = a] = [...pointers.values()];
    const middle = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    return {
      point: stage.pointAt(middle),
      gap: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1,
    };
  };

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    stroke?.cancel?.();
    stroke = undefined;
    first = event;
    undecided = event.pointerType !== "mouse" && listener.scrolls();
    if (undecided) return;
    pointers.set(event.pointerId, event);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    if (pointers.size === 1) stroke = listener.press(stage.pointAt(event));
    listener.changed();
  };

  canvas.onclick = () => {
    if (!undecided) return;
    undecided = false;
    listener.grab();
  };

  canvas.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, event);
    // A curve drawn between two frames arrives as one event that holds the rest.
    const passed = event.getCoalescedEvents?.() ?? [];
    if (stroke)
      stroke.move?.((passed.length > 0 ? passed : [event]).map((at) => stage.pointAt(at)));
    else {
      const after = grip();
      lens.magnify(after.gap / before.gap);
      lens.pan(before.point, after.point);
    }
    listener.changed();
  };

  // Even where nothing scrolls, Chromium takes a flick for a fling, and drops the tap that follows.
  const onTouchMove = (event: TouchEvent): void => {
    if (pointers.size > 0 && event.cancelable) event.preventDefault();
  };
  canvas.addEventListener("touchmove", onTouchMove, { passive: false });

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    if (event.type === "pointercancel") stroke?.cancel?.();
    else stroke?.end?.(event.clientX - first.clientX, event.clientY - first.clientY);
    stroke = undefined;
    listener.changed();
  };
}
