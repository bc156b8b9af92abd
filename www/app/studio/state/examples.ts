import { DEFAULTS } from "../../../model/figure.ts";
import type { Origin } from "./visit.ts";

const DEFAULT_LIMIT = DEFAULTS.limit;

/** In teaching order. Names and lessons are in text/. `throws` is null where no route exists. */
export const examples = [
  { id: "glide", throws: 1, limit: DEFAULT_LIMIT, board: "0001000/0200300/0000010" },
  {
    id: "brake",
    throws: 2,
    limit: DEFAULT_LIMIT,
    board: "0000000/0200010/0000000/0000300/0000000",
  },
  { id: "touch", throws: 3, limit: DEFAULT_LIMIT, board: "0100000/0000010/0210300/0000000" },
  {
    id: "dig",
    throws: 4,
    limit: DEFAULT_LIMIT,
    board: "000011100/000011100/020011130/000011100/000011100",
  },
  {
    id: "lane",
    throws: 5,
    limit: DEFAULT_LIMIT,
    board: "00000010/00300000/02000010/00000000/10010001/00000100",
  },
  {
    id: "tour",
    throws: 6,
    limit: DEFAULT_LIMIT,
    board:
      "00010010010/03100101000/00100000001/00000001000/00001002100/10000000000/00101000110/00000101000",
  },
  {
    id: "detour",
    throws: 7,
    limit: DEFAULT_LIMIT,
    board: "000100000/000000300/010010021/000010000/000000001/100000000/000001000",
  },
  {
    id: "choice",
    throws: 9,
    limit: DEFAULT_LIMIT,
    board: "101010101/010001000/010000201/001003000/000100000/001010100/010000010",
  },
  {
    id: "ten",
    throws: 10,
    limit: DEFAULT_LIMIT,
    board:
      "01010001001/00001000100/00000001000/00000003010/01000000020/00000100001/10100001000/00001010000",
  },
  {
    id: "limit",
    throws: 14,
    limit: DEFAULT_LIMIT,
    board:
      "100001031000/010110000101/010000010000/000010000010/000001010001/100000001000/021000000001/000000100000",
  },
  {
    id: "marathon",
    throws: 23,
    limit: Infinity,
    board:
      "00101010010000/00000000001100/01010101000000/10100000001010/00001000010100/" +
      "10100001000020/00000100100001/10001000010000/00000001010000/01000103001010",
  },
  {
    id: "impossible",
    throws: null,
    limit: DEFAULT_LIMIT,
    board: "010000010/100000101/000000000/000030000/000000000/020000001/010000100",
  },
] as const;

export type Example = (typeof examples)[number];

/** What a first visit opens on. */
export const firstExample: Example = examples[5];

/** The example that a board is, however it was opened. A drawing is the user's own. */
export function exampleOf(board: string, origin: Origin): Example | undefined {
  return origin.kind === "drawing" ? undefined : examples.find((each) => each.board === board);
}
