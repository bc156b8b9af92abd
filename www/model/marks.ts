// An author's marks: `x,y` rings a square, `x,y>x,y` is an arrow, and `x,y:text` is a label.
import type { Square } from "../engine/index.ts";
import { type Size, same } from "./squares.ts";

export interface AuthorMark {
  at: Square;
  /** Where an arrow points. */
  to?: Square;
  label?: string;
}

/** A piece of the author's prose, tied to a throw or a search step and to marks. */
export interface Note {
  at: number;
  marks: string;
}

const MARK = /^(\d+),(\d+)(?:>(\d+),(\d+)|:(.{1,3}))?$/u;

/** Reads marks that spaces separate. One that is misspelt or off the board is left out. */
export function readMarks(marks: string, size: Size): AuthorMark[] {
  const inside = ({ x, y }: Square): boolean => x < size.width && y < size.height;
  return marks.split(" ").flatMap((word) => {
    const [, x, y, toX, toY, label] = MARK.exec(word) ?? [];
    const at = { x: Number(x), y: Number(y) };
    const to = toX ? { x: Number(toX), y: Number(toY) } : undefined;
    const fits = inside(at) && (!to || (inside(to) && !same(at, to)));
    return fits ? { at, to, label } : [];
  });
}

export const fittingMarks = (marks: string, size: Size): string =>
  marks
    .split(" ")
    .filter((mark) => readMarks(mark, size).length > 0)
    .join(" ");
