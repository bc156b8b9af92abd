import type { Session } from "../../../model/session.ts";
import { keyOf } from "../../../widget/input/keys.ts";
import { viewOf } from "../../../widget/modes/index.ts";

/** Whether the event belongs to a field that is being typed in. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && target.type === "text")
  );
}

/** Here the figure is the page, so Undo and a game's keys reach it wherever the focus is. */
export function listenForKeys(session: Session, board: HTMLElement): void {
  document.addEventListener("keydown", (event) => {
    const isTaken = event.defaultPrevented || event.altKey || isTyping(event);
    if (
      isTaken ||
      event.target instanceof HTMLSelectElement ||
      document.querySelector("dialog[open]")
    )
      return;
    const { mode } = session.figure;
    const isOurs = mode === "play" || mode === "edit";
    if (!isOurs || !viewOf(mode).key?.(keyOf(event), session.model, session)) return;
    event.preventDefault();
    if (mode === "play") board.focus({ preventScroll: true });
    session.changed();
  });
}
