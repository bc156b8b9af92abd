import type { Direction } from "../../engine/index.ts";
import { DIRECTIONS } from "../../model/squares.ts";
import type { Figure } from "./figure.ts";

/** Keys that a button or a slider acts on by itself. */
const CONTROL_KEYS = { button: /^( |Enter)$/, range: /^(Arrow|Home|End|Page)/ };

function isNative({ key, target, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const { type } = target as HTMLInputElement;
  if (type === "button" || type === "range") return CONTROL_KEYS[type].test(key);
  return type !== undefined && !/^(Tab|Escape)$/.test(key) && !ctrlKey && !metaKey;
}

/**
 * Hands keys to the mode while the focus is inside the figure. A key that was used goes no further:
 * some hosts turn the page on an arrow even when its default was prevented.
 */
export function listenToKeys(figure: Figure, root: ShadowRoot): void {
  const use = (event: KeyboardEvent): boolean => {
    const key = event.key.toLowerCase();
    const direction = DIRECTIONS.find((name: Direction) => key === `arrow${name}`);
    const onBoard = event.target === figure.stage.part;
    if (event.altKey) return false;
    if (event.ctrlKey || event.metaKey) {
      const redo = key === "y" || (key === "z" && event.shiftKey);
      return (
        (redo || key === "z") && !!figure.mode?.key?.({ key: redo ? "redo" : "undo", onBoard })
      );
    }
    if (direction && event.shiftKey && onBoard) {
      figure.explore(direction);
      return true;
    }
    return !!figure.mode?.key?.({ key, direction, onBoard });
  };

  let usedKey = "";
  root.addEventListener("keyup", (event) => {
    if ((event as KeyboardEvent).key === usedKey) event.stopPropagation();
  });
  root.addEventListener("keydown", ((event: KeyboardEvent) => {
    usedKey = "";
    if (!isNative(event)) {
      if (!use(event)) return;
      event.preventDefault();
      figure.refresh();
    }
    usedKey = event.key;
    event.stopPropagation();
  }) as EventListener);
}
