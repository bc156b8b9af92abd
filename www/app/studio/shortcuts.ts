import type { Studio } from "./state/studio.ts";

/** Whether the event belongs to a field that is being typed in. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && target.type === "text")
  );
}

/** Captured on the way down, so that the element's own history never hears the keys. */
export function listenForUndo(studio: Studio, isMidGame: () => boolean): void {
  const onKey = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // On a layout without Latin letters, shortcuts go by the key's place.
    const letter = (
      /^\p{ASCII}+$/u.test(event.key) ? event.key : event.code.replace("Key", "")
    ).toLowerCase();
    if (letter !== "z" && letter !== "y") return;
    if (isTyping(event) || isMidGame() || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (letter === "y" || event.shiftKey) studio.redo();
    else studio.undo();
  };
  document.addEventListener("keydown", onKey, { capture: true });
}
