// The author's notes and listing. They stay in the page's own DOM, so its styles, links and scripts still work.
import { checkedMarks, refuse } from "../../model/figure.ts";
import type { Note } from "../../model/marks.ts";
import type { Size } from "../../model/squares.ts";
import { setAttribute } from "../../ui/dom.ts";
import { LISTING } from "../modes/search/source.ts";
import css from "../styles/notes.css?inline";
import { styleSheetOf } from "./look.tsx";

const NOTE = "[data-at]";

function has(child: Node, selector: string): boolean {
  const element = child as Partial<Element>;
  return !!(element.matches?.(selector) || element.querySelector?.(selector));
}

/** Whether a child of the element is the author's prose, and so no part of the board. */
export const isProse = (child: Node): boolean => has(child, `${NOTE}, ${LISTING}`);

export class Notes {
  #slot: HTMLSlotElement;
  /** Where a search shows the listing. Otherwise it stands among the notes. */
  #codeSlot: HTMLSlotElement | null | undefined;
  #host: HTMLElement;
  #elements = new Map<Note, Element>();

  constructor(host: HTMLElement, slot: HTMLSlotElement, goTo: (at: number) => void) {
    this.#slot = slot;
    slot.hidden = true;
    this.#host = host;
    const choose = (event: Event): void => {
      const target = event.target as Element;
      const { key } = event as Partial<KeyboardEvent>;
      const note = target.closest(NOTE);
      // A link or a control inside a note keeps its own meaning.
      const control = target.closest("a,button,input,select,textarea,summary,label");
      const isPress = key
        ? target === note && control !== note && /^( |Enter)$/.test(key)
        : !control || control.contains(note);
      if (!note || !isPress) return;
      if (key) event.preventDefault();
      goTo(Number(note.getAttribute("data-at")));
    };
    for (const type of ["click", "keydown"]) slot.getRootNode().addEventListener(type, choose);
  }

  /** Throws an `Error` that quotes the first bad attribute. */
  read(room: Size): Note[] {
    const host = this.#host;
    const found = [...host.querySelectorAll(NOTE)].map((element): [Note, Element] => {
      const at = element.getAttribute("data-at")?.trim() ?? "";
      if (!/^\d+$/.test(at)) refuse("data-at", at, "0, 1, 2, …");
      const marks = checkedMarks("data-marks", element.getAttribute("data-marks") ?? "", room);
      if (!element.hasAttribute("tabindex")) element.setAttribute("tabindex", "0");
      return [{ at: Number(at), marks }, element];
    });
    this.#elements = new Map(found);
    return [...this.#elements.keys()];
  }

  /** Shows the prose, whatever becomes of the figure. */
  show(): void {
    const host = this.#host;
    const prose = [...host.children].filter(isProse);
    const code = this.#codeSlot ? prose.filter((child) => has(child, LISTING)) : [];
    const rest = prose.filter((child) => !code.includes(child));
    this.#codeSlot?.assign(...code);
    this.#slot.hidden = rest.length === 0;
    this.#slot.assign(...rest);

    // A shadow root's own styles cannot reach inside a child.
    const root = host.getRootNode() as Partial<Document>;
    if (prose.length === 0 || !root.adoptedStyleSheets) return;
    const styles = styleSheetOf(host.ownerDocument, css);
    if (!root.adoptedStyleSheets.includes(styles)) root.adoptedStyleSheets.push(styles);
  }

  /** Marks the current note, and moves the listing to where the last render left room for it. */
  follow(current: Note | undefined): void {
    const codeSlot = this.#slot.parentNode?.querySelector<HTMLSlotElement>("[part=code] slot");
    if (codeSlot !== this.#codeSlot) {
      this.#codeSlot = codeSlot;
      this.show();
    }
    for (const [note, element] of this.#elements) {
      setAttribute(element, "aria-current", note === current ? "step" : null);
    }
  }
}
