// What a moment looks like, as plain data. Points are in squares: 0,0 is the middle of the first.
import type { Board, Square } from "../engine/index.ts";
import type { ART } from "./art.ts";
import type { Tone } from "./palette.ts";

/** Something drawn on the board. */
export interface Mark {
  kind: keyof typeof ART;
  at: Square;
  /** The end of an arrow, or the square that a bar faces. */
  to?: Square;
  tone?: Tone;
  text?: string;
  /** How far an animation has come, from 0 to 1. For the stone, its spin in throws. */
  age?: number;
  scale?: number;
}

export interface Scene {
  /** Gives the size, the goal and the blocks that stand. The stone is a mark. */
  board: Board;
  /** Later ones are drawn over earlier ones. */
  marks: Mark[];
  /** The number of the first column and row, if they are numbered. */
  axes?: number | null;
}
