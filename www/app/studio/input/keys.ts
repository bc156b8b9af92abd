import type { Studio } from "../state/studio.ts";

/** Whether the event belongs to a field that is being typed in. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && target.type === "text")
  );
}

const isForPage = (event: KeyboardEvent): boolean =>
  !event.altKey && !isTyping(event) && !document.querySelector("dialog[open]");

/** On a layout without Latin letters, shortcuts go by the key's place. */
const nameOf = ({ key, code }: KeyboardEvent): string =>
  (/^\p{ASCII}+$/u.test(key) ? key : code.replace("Key", "")).toLowerCase();

/** In Play the keys are the game's, wherever the focus is. Elsewhere, Undo is the page's. */
export function listenForKeys(studio: Studio, board: HTMLElement): void {
  const isPlaying = (): boolean => studio.sheet.figure.mode === "play";

  const travel = (event: KeyboardEvent): void => {
    const key = nameOf(event);
    if (isPlaying() || !(event.ctrlKey || event.metaKey) || !/^[zy]$/.test(key)) return;
    if (!isForPage(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === "y" || event.shiftKey) studio.redo();
    else studio.undo();
  };

  const handToGame = (event: KeyboardEvent): void => {
    const { target, ctrlKey, metaKey } = event;
    const key = nameOf(event);
    const isGameKey = ctrlKey || metaKey ? key === "z" : /^(arrow.*|[zrh])$/.test(key);
    const isTaken =
      event.defaultPrevented || target === board || target instanceof HTMLSelectElement;
    if (!isPlaying() || !isGameKey || isTaken || event.shiftKey || !isForPage(event)) return;
    event.preventDefault();
    board.focus();
    const copy = new KeyboardEvent("keydown", { key: event.key, ctrlKey, metaKey, bubbles: true });
    board.shadowRoot?.activeElement?.dispatchEvent(copy);
  };

  // Captured on the way down, so that the element's own history never hears the keys.
  document.addEventListener("keydown", travel, { capture: true });
  document.addEventListener("keydown", handToGame);
}
