import type { Figure } from "./figure.ts";
import type { Mode, Stroke } from "./mode.ts";

const MOST_ZOOM = 64;

/** Turns mouse, pen and fingers on the canvas into the mode's strokes, and two fingers into zoom. */
export function listenToPointers(figure: Figure): void {
  const { stage } = figure;
  const { canvas, part } = stage;
  const pointers = new Map<number, PointerEvent>();
  let stroke: Stroke | undefined;
  let owner: Mode | undefined;
  /** A finger that may yet turn out to be scrolling the page. */
  let undecided: PointerEvent | undefined;

  const begin = (event: PointerEvent): void => {
    const board = figure.host.getAttribute("board");
    part.focus({ preventScroll: true });
    // Leaving a size field applies it. The press was aimed at a board that is gone.
    if (figure.host.getAttribute("board") !== board) return;
    figure.cursor = undefined;
    owner = figure.mode;
    stroke = owner?.press?.(stage.pointAt(event), event);
  };
  const pinch = (): { clientX: number; clientY: number; gap: number } => {
    const [a, b] = [...pointers.values()] as [PointerEvent, PointerEvent];
    return {
      clientX: (a.clientX + b.clientX) / 2,
      clientY: (a.clientY + b.clientY) / 2,
      gap: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1,
    };
  };

  canvas.onpointerdown = (event) => {
    if (!figure.mode?.press || event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, event);
    stroke?.cancel?.();
    stroke = undecided = undefined;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    if (pointers.size > 1) return;
    const mayScroll =
      event.pointerType !== "mouse" && getComputedStyle(part).touchAction !== "none";
    if (mayScroll) undecided = event;
    else begin(event);
    figure.refresh();
  };

  canvas.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return figure.mode?.hover?.();
    const before = pointers.size === 2 ? pinch() : undefined;
    pointers.set(event.pointerId, event);
    if (before) {
      const after = pinch();
      const zoom = (Math.max(stage.zoom, stage.fitted) * after.gap) / before.gap;
      stage.zoom = Math.min(MOST_ZOOM, zoom);
      stage.pan(stage.pointAt(before), stage.pointAt(after));
    }
    // A curve drawn between two frames arrives as one event that holds the rest.
    const passed = event.getCoalescedEvents?.() ?? [];
    stroke?.move?.(
      (passed.length > 0 ? passed : [event]).map((at) => stage.pointAt(at)),
      event,
    );
    figure.refresh();
  };

  // Even where nothing scrolls, Chromium takes a flick for a fling, and drops the tap that follows.
  const onTouchMove = (event: TouchEvent): void => {
    if (stroke && event.cancelable) event.preventDefault();
  };
  canvas.addEventListener("touchmove", onTouchMove, { passive: false });

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    if (event.type === "pointercancel") stroke?.cancel?.();
    else {
      if (undecided) begin(undecided);
      if (owner === figure.mode) stroke?.end?.(event);
    }
    stroke = undecided = undefined;
    figure.refresh();
  };
}
