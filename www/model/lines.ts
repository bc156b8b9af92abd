// Which lines of a listing run at each step of a search, as `data-lines` says it:
// `1 start; 3 cut; 6-9 down stopped`.
import type { Direction } from "../engine/index.ts";
import { refuse } from "./figure.ts";
import { STEP_KINDS, type Step, type StepKind } from "./modes/step.ts";
import { DIRECTIONS } from "./squares.ts";

/** Lines, counted from 1, and the steps that mark them. An empty list stands for any. */
export interface LineRule {
  first: number;
  last: number;
  kinds: StepKind[];
  directions: Direction[];
}

/** Some code, and the rules that mark its lines. */
export interface Listing {
  lines: string[];
  rules: LineRule[];
}

/** The range may have a dash of any length, since some blogs lengthen them. */
const ENTRY = /^(\d+)(?:\s*[-–—]\s*(\d+))?(?![^\s,])(.*)$/s;

function readEntry(entry: string, lineCount: number): LineRule {
  const [, from, to = from, rest = ""] = ENTRY.exec(entry.toLowerCase()) ?? [];
  const [first, last] = [Number(from), Number(to)];
  const words: string[] = rest.match(/[^\s,]+/g) ?? [];
  const known: string[] = [...STEP_KINDS, ...DIRECTIONS];
  if (!from || !words.every((word) => known.includes(word)))
    refuse("data-lines", entry, `"3 cut", "6-9 down stopped" (${known.join(", ")})`);
  if (first < 1 || last < first || last > lineCount)
    refuse("data-lines", entry, `"n", "n-m" (1 ≤ n ≤ m ≤ ${lineCount})`);
  return {
    first,
    last,
    kinds: STEP_KINDS.filter((kind) => words.includes(kind)),
    directions: DIRECTIONS.filter((direction) => words.includes(direction)),
  };
}

/** Throws an `Error` that quotes the first bad entry. */
export function readListing(lines: string[], dataLines: string): Listing {
  const entries = dataLines.split(";").map((entry) => entry.trim());
  return { lines, rules: entries.filter(Boolean).map((entry) => readEntry(entry, lines.length)) };
}

/** The numbers of the lines that a step marks, in order. */
export function markedLines({ lines, rules }: Listing, { kind, direction }: Step): number[] {
  const applying = rules.filter(
    ({ kinds, directions }) =>
      (kinds.length === 0 || kinds.includes(kind)) &&
      (directions.length === 0 || directions.some((named) => named === direction)),
  );
  return lines
    .map((_, index) => index + 1)
    .filter((line) => applying.some(({ first, last }) => first <= line && line <= last));
}
