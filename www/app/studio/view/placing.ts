// Keeps the board in sight, and buttons under the pointer.
import type { Studio } from "../state/studio.ts";

/** On a phone the buttons that choose a board or a strategy are far below the board. */
export function keepInView(studio: Studio, board: HTMLElement, picker: HTMLElement): void {
  let { strategy } = studio.sheet.figure;
  const reveal = (): void => {
    const box = board.shadowRoot?.querySelector("[part~=board]")?.getBoundingClientRect();
    const isWhole = box && box.top >= 0 && box.bottom <= innerHeight + 1;
    if (isWhole && picker.getBoundingClientRect().top >= 0) return;
    if (studio.sheet.list) picker.scrollIntoView();
    else scrollTo({ top: 0 });
  };
  studio.onChange(({ opened }) => {
    if (opened || strategy !== studio.sheet.figure.strategy) requestAnimationFrame(reveal);
    ({ strategy } = studio.sheet.figure);
  });
}

/**
 * The verdict and the caption change height with the board. From a press on a button of `card`
 * until the mouse leaves it, the cards are held by their foot, so that Undo can be pressed again.
 */
export function holdUnderMouse(cards: HTMLElement, card: HTMLElement): void {
  card.addEventListener("pointerdown", ({ pointerType, target }) => {
    if (pointerType !== "mouse" || !(target as Element).closest("button, input")) return;
    if (cards.classList.contains("held")) return;
    const { offsetTop, offsetHeight, offsetLeft, offsetWidth } = cards;
    cards.style.cssText = `--bottom:${offsetTop + offsetHeight}px;--left:${offsetLeft}px;--width:${offsetWidth}px`;
    cards.classList.add("held");
  });
  card.addEventListener("pointerleave", () => cards.classList.remove("held"));
}
