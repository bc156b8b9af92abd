import type { Direction } from "../../engine/index.ts";

const throws = (count: number): string => `${count} throw${count === 1 ? "" : "s"}`;

export const en = {
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  /** By digit. */
  cells: ["Ice", "Block", "Stone", "Goal"],
  square: (column: number, row: number) => `column ${column}, row ${row}`,
  row: (row: number) => `Row ${row}`,
  board: (width: number, height: number) => `Curling board, ${width} by ${height}`,
  replayKeys: "Left and Right step, Space plays. Shift and the arrows read the squares.",
  playKeys: "Arrows throw, Z undoes, R restarts, H hints. Shift and the arrows read the squares.",
  editKeys: "Arrows move, Space paints or erases, S places the stone, G the goal.",

  stopped: (square: string) => `Broke a block and stopped at ${square}.`,
  goal: "Reached the goal!",
  fell: "The stone fell off.",
  blocked: "A block touches it on that side.",

  throws,
  shortest: "No shorter route exists",
  needs: (count: number, limit: number) => `Needs ${throws(count)}, and the limit is ${limit}`,
  impossible: "No route exists",
  proven: "Proved, whatever the limit",
  atLeast: (count: number) => `At least ${throws(count)}`,
  searching: ", still searching",
  gaveUp: ", search stopped",
  overLimit: (limit: number) => `That is over the limit of ${limit}.`,
  short: "The route ends short of the goal.",
  stop: "Stop",
  again: "Search again",

  play: "Play",
  pause: "Pause",
  back: "Step back",
  forward: "Step forward",
  position: "Throw shown",
  speed: "Speed",

  best: (count: number) => `best is ${count}`,
  howToPlay: "Swipe the board or use the arrows",
  perfect: "Perfect! No route is shorter.",
  won: (extra: number) => `Goal! It can be done in ${extra} fewer.`,
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  hint: "Hint",
  thinking: "Thinking…",
  tryThrow: (direction: Direction, count: number) => `Throw ${direction}: ${count} to go.`,
  lost: "The game can’t be won from here.",
  lostByLimit: (limit: number) => `The game can’t be won from here within ${throws(limit)}.`,
  showRoute: "Show the best route",
  hideRoute: "Back to my game",

  tools: "Tools",
  erase: "Erase",
  zoom: "Zoom",
  pan: "Move",
  width: "Width",
  height: "Height",
  clear: "Clear",
};

export type Text = typeof en;
