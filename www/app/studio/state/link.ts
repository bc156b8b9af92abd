// A figure as the part of an address from `#` on.
import { DEFAULTS, type Figure, readFigure, writeFigure } from "../../../model/figure.ts";
import { MOST_THROWS } from "../../../model/route.ts";
import { fromLine } from "../../../model/squares.ts";

/** Where the page differs from the element: it opens in Draw, and a search has its tree. */
export const PAGE_DEFAULTS: Figure = { ...DEFAULTS, mode: "edit", tree: true };

/** The page decides these for itself, whatever a link or a snippet says. */
const NOT_CARRIED = ["autoplay", "controls", "theme"];

export class BadLink extends Error {
  readonly fault: "cut" | "field" | "long";

  constructor(fault: BadLink["fault"], cause?: unknown) {
    super(`bad link: ${fault}`, { cause });
    this.fault = fault;
  }
}

function sizeOf(board: string): string {
  const { width, height } = fromLine(board);
  return `${width}x${height}`;
}

/** `readFigure` for the page, from the fields of a link or the attributes of a snippet. */
export function readFields(fields: URLSearchParams, usualMode: Figure["mode"]): Figure {
  if ((fields.get("route")?.length ?? 0) > MOST_THROWS) throw new BadLink("long");
  const usual: Record<string, string> = { mode: usualMode, tree: "" };
  try {
    return readFigure((name) =>
      NOT_CARRIED.includes(name) ? null : (fields.get(name) ?? usual[name] ?? null),
    );
  } catch (cause) {
    throw new BadLink("field", cause);
  }
}

export const fieldsOf = (hash: string): URLSearchParams =>
  new URLSearchParams(hash.replace(/^#/, ""));

/**
 * Gives null for what is not meant as a board's link, and throws `BadLink` for one that cannot be
 * read. Unknown fields are for later releases.
 */
export function readLink(hash: string): Figure | null {
  const fields = fieldsOf(hash);
  if (!["size", "board", "mode", "limit", "route"].some((name) => fields.has(name))) return null;
  const [board, size] = [fields.get("board"), fields.get("size")];
  const endsEarly = fields.get("mode") === "" || fields.get("limit") === "";
  if (!board || endsEarly || (size !== null && size !== sizeOf(board))) throw new BadLink("cut");
  return readFields(fields, fields.get("route") ? "replay" : "edit");
}

/** The figure in a mode, with only the fields that mean something there. */
export function inMode(figure: Figure, mode: Figure["mode"]): Figure {
  const { board, limit, axes, marks, route, strategy, order, tree, whatIf, spoilers } = figure;
  // A step of the search is not a throw of the route.
  const at = (mode === "search") === (figure.mode === "search") ? figure.at : null;
  const fields = {
    view: { route, at },
    replay: { route, at },
    play: { spoilers },
    edit: { whatIf, at },
    search: { strategy, order, tree, at },
  };
  return { ...DEFAULTS, board, mode, limit, axes, marks, ...fields[mode] };
}

/** The size comes first and the board last, so that a link cut anywhere shows it. */
export function writeLink(figure: Figure, extra: Record<string, string> = {}): string {
  const { mode } = figure;
  const { board, mode: _, ...rest } = writeFigure(inMode(figure, mode));
  const fields = new URLSearchParams({
    size: sizeOf(board),
    ...(mode !== PAGE_DEFAULTS.mode && { mode }),
    ...rest,
    ...(mode === "search" && { tree: `${figure.tree}` }),
    ...extra,
    board,
  });
  return `#${fields}`.replace(/%2F|%2C|%3A/g, decodeURIComponent).replaceAll("*", "%2A");
}
