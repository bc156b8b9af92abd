import { generate } from "../../../engine/index.ts";
import { DEFAULTS, type Figure } from "../../../model/figure.ts";
import { oneLine } from "../../../model/squares.ts";

export const difficulties = {
  easy: { width: 7, height: 6, least: 3, most: 4 },
  medium: { width: 9, height: 7, least: 5, most: 7 },
  hard: { width: 11, height: 8, least: 8, most: 10 },
  expert: { width: 13, height: 10, least: 12, most: 16 },
};

export type Difficulty = keyof typeof difficulties;

export const LEVELS = Object.keys(difficulties) as Difficulty[];

/** The level to offer after a board of this many throws. */
export const levelOf = (throws: number): Difficulty =>
  LEVELS.find((level) => throws <= difficulties[level].most) ?? "expert";

export async function makePuzzle(
  difficulty: Difficulty,
  signal: AbortSignal,
): Promise<Pick<Figure, "board" | "limit" | "mode">> {
  const { width, height, least, most } = difficulties[difficulty];
  const throws = least + Math.floor(Math.random() * (most - least + 1));
  const board = oneLine(await generate({ width, height, throws, signal }));
  return { board, limit: throws > DEFAULTS.limit ? Infinity : DEFAULTS.limit, mode: "play" };
}
