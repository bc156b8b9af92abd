// Finds the lines of a listing in the page, whatever a highlighter has wrapped them in.
import { refuse } from "../../../model/figure.ts";
import { type Listing, readListing } from "../../../model/lines.ts";

export const LISTING = "[data-lines]";

/** A place between two characters. */
type Point = [node: Node, offset: number];

export interface SourceLine {
  text: string;
  start: Point;
  /** A blank line ends after its line break, so that it has a place on the page. */
  end: Point;
}

/** Elements that begin a line of their own, with or without a line break before them. */
const ROWS = /^(div|li|p|tr)$/;

/** The code itself, without a title, a copy button or a column of line numbers. */
export function codeIn(listing: Element): Element {
  const pre = [...listing.querySelectorAll("pre")].at(-1) ?? listing;
  return pre.querySelector(":scope > code") ?? pre;
}

export function linesOf(listing: Element): SourceLine[] {
  const lines: SourceLine[] = [];
  let open: SourceLine | undefined;
  const add = (text: string, start: Point, end: Point): void => {
    if (!open) {
      open = { text, start, end };
      lines.push(open);
    } else if (text) {
      open.text += text;
      open.end = end;
    }
  };

  const walker = listing.ownerDocument.createTreeWalker(codeIn(listing));
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const { localName = "", parentNode } = node as Partial<Element>;
    if (node.nodeType === Node.TEXT_NODE) {
      for (const { 0: piece, index } of (node as Text).data.matchAll(/\n|[^\n]+/g)) {
        add(piece === "\n" ? "" : piece, [node, index], [node, index + piece.length]);
        if (piece === "\n") open = undefined;
      }
    } else if (localName === "br" && parentNode) {
      const index = [...parentNode.childNodes].indexOf(node as ChildNode);
      add("", [parentNode, index], [parentNode, index + 1]);
      open = undefined;
    } else if (ROWS.test(localName)) open = undefined;
  }
  return lines;
}

/** The author's listing in a figure, if it has one. Throws an `Error` that quotes a bad entry. */
export function readListingIn(figure: Element): Listing | undefined {
  const [listing, another] = figure.querySelectorAll(LISTING);
  const entriesOf = (element: Element): string => element.getAttribute("data-lines") ?? "";
  if (another) refuse("data-lines", entriesOf(another), "≤ 1 × data-lines");
  const lines = listing && linesOf(listing).map(({ text }) => text);
  return lines && readListing(lines, entriesOf(listing));
}
