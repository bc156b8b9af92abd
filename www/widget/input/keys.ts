import { DIRECTIONS } from "../../model/squares.ts";
import type { Key } from "../view.ts";

/** Keys that a button or a slider acts on by itself. */
const CONTROL_KEYS = { button: /^( |Enter)$/, range: /^(Arrow|Home|End|Page)/ };

function isTaken({ key, target, ctrlKey, metaKey, defaultPrevented }: KeyboardEvent): boolean {
  const element = target as HTMLInputElement;
  const type = element.localName === "summary" ? "button" : element.type;
  if (defaultPrevented) return true;
  if (type === "button" || type === "range") return CONTROL_KEYS[type].test(key);
  return type !== undefined && !/^(Tab|Escape)$/.test(key) && !ctrlKey && !metaKey;
}

export function keyOf(event: KeyboardEvent): Key {
  const { target, code, ctrlKey, metaKey, shiftKey: shift, repeat } = event;
  // On a layout without Latin letters, shortcuts go by the key's place.
  let key = (/^\p{ASCII}+$/u.test(event.key) ? event.key : code.replace("Key", "")).toLowerCase();
  if (ctrlKey || metaKey) key = { y: "redo", z: shift ? "redo" : "undo" }[key] ?? "";
  const direction = DIRECTIONS.find((way) => key === `arrow${way}`);
  return { key, direction, onBoard: (target as Element).matches("[part=board]"), shift, repeat };
}

/**
 * Hands keys to `use` while the focus is on the board or a control. A key that was used goes no
 * further: some hosts turn the page on an arrow even when its default was prevented.
 */
export function listenToKeys(root: ShadowRoot, use: (key: Key) => boolean): void {
  let usedKey = "";
  root.addEventListener("keyup", (event) => {
    if ((event as KeyboardEvent).key === usedKey) event.stopPropagation();
  });
  root.addEventListener("keydown", ((event: KeyboardEvent) => {
    usedKey = "";
    // What is typed in the author's notes is the author's.
    if (!root.contains(event.target as Node)) return;
    if (!isTaken(event)) {
      if (event.altKey || !use(keyOf(event))) return;
      event.preventDefault();
    }
    usedKey = event.key;
    event.stopPropagation();
  }) as EventListener);
}
