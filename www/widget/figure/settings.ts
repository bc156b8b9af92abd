// An element's attributes, checked and turned into values.
import { type Board, type Direction, format, parse } from "../../engine/index.ts";
import { failure } from "../../engine/inputs.ts";
import { fromLetters } from "../../model/route.ts";

const MODES = ["replay", "view", "play", "edit", "search"] as const;
const STRATEGIES = ["plain", "pruned", "bounded"] as const;
const BLANK_BOARD = "0000000/0200000/0000000/0000030/0000000";

export type ModeName = (typeof MODES)[number];
export type Strategy = (typeof STRATEGIES)[number];

export interface Settings {
  board: Board;
  mode: ModeName;
  limit: number;
  /** The author's route, if there is one. */
  route: Direction[] | null;
  at: number | null;
  strategy: Strategy;
  autoplay: boolean;
  controls: boolean;
}

function refuse(name: string, value: string, allowed: string): never {
  const shown = value.length > 40 ? `${value.slice(0, 40)}…` : value;
  const error = failure("bad-attribute", `${name} cannot be "${shown}". Use: ${allowed}`);
  throw Object.assign(error, { values: [name, shown, allowed] });
}

/**
 * Throws an `Error` that names the first bad attribute. An empty one counts as absent. A figure
 * with no board is blank if it is an editor, or `wasEditor`.
 */
export function readSettings(element: Element, wasEditor: boolean): Settings {
  const read = (name: string): string => element.getAttribute(name)?.trim() ?? "";
  const choice = <Choice extends string>(name: string, choices: readonly Choice[]): Choice =>
    choices.find((option) => [option, ""].includes(read(name).toLowerCase())) ??
    refuse(name, read(name), choices.join(", "));
  const count = (name: string, others = ""): number | null => {
    if (!/^\d*$/.test(read(name))) refuse(name, read(name), `0, 1, 2, …${others}`);
    return read(name) ? Number(read(name)) : null;
  };

  const mode = choice("mode", MODES);
  const content = element.textContent?.trim() ? element.textContent : "";
  const source = read("board") || content || (mode === "edit" || wasEditor ? BLANK_BOARD : "");
  const letters = read("route");
  choice("theme", ["auto", "light", "dark"]);
  return {
    // `format` insists on exactly one board, so that a second is never dropped unseen.
    board: parse(format(source, "line"))[0] as Board,
    mode,
    limit: read("limit").toLowerCase() === "none" ? Infinity : (count("limit", ", none") ?? 10),
    route: letters ? (fromLetters(letters) ?? refuse("route", letters, "U, D, L, R")) : null,
    at: count("at"),
    strategy: choice("strategy", STRATEGIES),
    autoplay: element.hasAttribute("autoplay"),
    controls: choice("controls", ["auto", "none"]) !== "none",
  };
}
