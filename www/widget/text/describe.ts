// The board in words, for screen readers. People count rows and columns from 1.
import type { Board, Square } from "../../engine/index.ts";
import type { Move } from "../../model/route.ts";
import { BLOCK, type Cell, cellAt, find, GOAL, ICE, STONE } from "../../model/squares.ts";
import type { Text } from "./en.ts";

export const cellName = (text: Text, cell: Cell): string => text.cells[+cell] as string;

export function describeSquare(text: Text, board: Board, square: Square): string {
  const name = cellName(text, cellAt(board, square) ?? ICE);
  return `${name}: ${text.square(square.x + 1, square.y + 1)}`;
}

export function describeBoard(text: Text, board: Board): string {
  const pieces = ([STONE, GOAL] as const).map((cell) =>
    describeSquare(text, board, find(board, cell)),
  );
  return [text.board(board.width, board.height), ...pieces].join(". ");
}

/** Such as "Row 2: Stone 3; Block 1, 5", with the columns of each thing. */
export function describeRow(text: Text, row: string, y: number): string {
  const things = ([STONE, GOAL, BLOCK] as const).flatMap((cell) => {
    const columns = [...row].flatMap((digit, x) => (digit === cell ? x + 1 : []));
    return columns.length > 0 ? `${cellName(text, cell)} ${columns.join(", ")}` : [];
  });
  return `${text.row(y + 1)}: ${things.join("; ") || cellName(text, ICE)}`;
}

export function describeMove(text: Text, move: Move): string {
  const outcome =
    move.outcome === "stopped"
      ? text.stopped(text.square(move.to.x + 1, move.to.y + 1))
      : text[move.outcome];
  return `${text[move.direction]}. ${outcome}`;
}
