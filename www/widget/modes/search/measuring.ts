// What the tree and the listing share: looking at the layout, and scrolling inside themselves.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Calls `measure` between layout and paint: when `inputs` change, and when a box changes size. */
export function useMeasuring(
  boxes: RefObject<Element | null>[],
  measure: () => void,
  inputs: unknown[],
): void {
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    for (const { current } of boxes) if (current) observer.observe(current);
    return () => observer.disconnect();
  }, inputs);
}

/** How far to scroll so that a stretch shows in a window, or its start if it is too long. */
export function distanceToShow(start: number, end: number, window: [number, number]): number {
  return Math.min(start - window[0], Math.max(0, end - window[1]));
}
