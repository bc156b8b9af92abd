// What a figure shows, as one plain record. The element's attributes, a link's fields, the embed
// snippet, an export and the options of `svg()` are all read and written here.

import { failure } from "../engine/failure.ts";
import { type Board, format } from "../engine/index.ts";
import { boardText } from "../engine/inputs.ts";
import { STRATEGIES, type Strategy } from "../engine/trace.ts";
import { readMarks } from "./marks.ts";
import { MOST_THROWS, toLetters } from "./route.ts";
import { clamp, DIRECTIONS, fromLine, type Size } from "./squares.ts";

export const MODES = ["replay", "view", "play", "edit", "search"] as const;

export type Mode = (typeof MODES)[number];
export { STRATEGIES, type Strategy };

/** Every field is a primitive, so two figures compare field by field with `===`. */
export interface Figure {
  /** In the one-line form. */
  board: string;
  mode: Mode;
  /** `Infinity` for none. */
  limit: number;
  /** The author's route in the letters U D L R, or "" for the best one. */
  route: string;
  at: number | null;
  strategy: Strategy;
  /** The four letters, in the order that the search tries them. */
  order: string;
  tree: boolean;
  whatIf: boolean;
  /** The number of the first column and row, or null for no numbers. */
  axes: 0 | 1 | null;
  /** As `readMarks` reads them. */
  marks: string;
  spoilers: "auto" | "none";
  autoplay: boolean;
  controls: "auto" | "none";
  theme: "auto" | "light" | "dark";
}

export const DEFAULTS: Figure = {
  board: "",
  mode: "replay",
  limit: 10,
  route: "",
  at: null,
  strategy: "plain",
  order: "UDLR",
  tree: false,
  whatIf: false,
  axes: null,
  marks: "",
  spoilers: "auto",
  autoplay: false,
  controls: "auto",
  theme: "auto",
};

export const FIELDS = Object.keys(DEFAULTS) as (keyof Figure)[];

/** A field's name as an attribute and in a link. */
export const attributeOf = (field: keyof Figure): string =>
  field === "whatIf" ? "what-if" : field;

/** Throws a `bad-attribute` error. Its `values` are for the translations. */
export function refuse(name: string, value: string, allowed: string): never {
  const shown = value.length > 40 ? `${value.slice(0, 40)}…` : value;
  const error = failure("bad-attribute", `${name} cannot be "${shown}". Use: ${allowed}`);
  throw Object.assign(error, { values: { name, value: shown, allowed } });
}

/** Checks marks against a board, and gives them with single spaces between. */
export function checkedMarks(name: string, marks: string, size: Size): string {
  const words = marks.match(/\S+/g) ?? [];
  const bad = words.find((word) => readMarks(word, size).length === 0);
  const range = `(0 ≤ x < ${size.width}, 0 ≤ y < ${size.height})`;
  if (bad) refuse(name, bad, `"x,y", "x,y>x,y", "x,y:abc" ${range}`);
  return words.join(" ");
}

/** A switch is on when present. React 18 writes `autoplay={false}` as the word "false". */
export const isOn = (value: string | null): boolean => value !== null && value !== "false";

/**
 * Reads a figure from its attributes, and throws an `Error` that names the first bad one. An empty
 * value is the default. Marks must be on the board, or within `room` if given. It needs `init()`.
 */
export function readFigure(attribute: (name: string) => string | null, room?: Size): Figure {
  const read = (name: string): string => attribute(name)?.trim() ?? "";
  const choice = <Choice extends string>(name: string, choices: readonly Choice[]): Choice =>
    choices.find((option) => [option, ""].includes(read(name).toLowerCase())) ??
    refuse(name, read(name), choices.join(", "));
  const count = (name: string, others = ""): number | null => {
    if (!/^\d*$/.test(read(name))) refuse(name, read(name), `0, 1, 2, …${others}`);
    return read(name) ? Math.min(Number(read(name)), Number.MAX_SAFE_INTEGER) : null;
  };
  const letters = (name: string): string => read(name).toUpperCase().replace(/[\s,]/g, "");

  const mode = choice("mode", MODES);
  // `format` insists on exactly one board, so that a second is never dropped unseen.
  const board = format(attribute("board") ?? "", "line");
  const route = letters("route");
  if (/[^UDLR]/.test(route)) refuse("route", read("route"), "U, D, L, R");
  if (route.length > MOST_THROWS) refuse("route", route, `≤ ${MOST_THROWS} × U, D, L, R`);
  const order = letters("order") || DEFAULTS.order;
  if ([...order].sort().join("") !== "DLRU") refuse("order", read("order"), "UDLR, DRUL, …");

  return {
    board,
    mode,
    limit: /^none$/i.test(read("limit")) ? Infinity : (count("limit", ", none") ?? DEFAULTS.limit),
    route,
    at: count("at"),
    strategy: choice("strategy", STRATEGIES),
    order,
    tree: isOn(attribute("tree")),
    whatIf: isOn(attribute("what-if")),
    axes: read("axes") ? (Number(choice("axes", ["0", "1"])) as 0 | 1) : null,
    marks: checkedMarks("marks", read("marks"), room ?? fromLine(board)),
    spoilers: choice("spoilers", ["auto", "none"]),
    autoplay: isOn(attribute("autoplay")),
    controls: choice("controls", ["auto", "none"]),
    theme: choice("theme", ["auto", "light", "dark"]),
  };
}

/** A value as an attribute spells it, or null for no attribute. */
export function spell(value: unknown): string | null {
  if (value === null || value === undefined || value === false) return null;
  if (value === Infinity) return "none";
  return value === true ? "" : `${value}`;
}

/** Like `spell`, for all that a property or an option of `svg()` may be set to. */
export function spellField(field: keyof Figure, value: unknown): string | null {
  // Frameworks pass a bare attribute on as the empty string.
  if (typeof DEFAULTS[field] === "boolean")
    return spell(value === "" || (!!value && value !== "false"));
  if (!value) return spell(value);
  if (field === "board") return boardText(value as Board);
  // Forgiving at both ends, so that `at--` and `at++` can be buttons.
  if (field === "at") return spell(clamp(value as number, 0, Number.MAX_SAFE_INTEGER));
  const isRoute = Array.isArray(value) && value.every((name) => DIRECTIONS.includes(name));
  return isRoute ? toLetters(value) : spell(value);
}

/** The attributes that `readFigure` reads back as this figure. Defaults are left out. */
export function writeFigure(figure: Partial<Figure>): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const field of FIELDS) {
    const value = spell(figure[field]);
    if (value !== null && figure[field] !== DEFAULTS[field]) attributes[attributeOf(field)] = value;
  }
  return attributes;
}
