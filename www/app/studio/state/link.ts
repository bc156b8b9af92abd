import { format } from "../../../engine/index.ts";
import { DEFAULT_LIMIT, readLimit, writeLimit } from "./limit.ts";

const modes = ["edit", "play", "search", "replay"] as const;
export type Mode = (typeof modes)[number];

/** What a link holds, which is all that is needed to show a board. */
export interface Link {
  board: string;
  limit: number;
  mode: Mode;
  /** In the letters U D L R. Without one, a replay shows a shortest route. */
  route?: string;
}

export class DamagedLink extends Error {
  readonly part: keyof Link;

  constructor(part: keyof Link, cause?: unknown) {
    super(`the link's ${part} cannot be read`, { cause });
    this.part = part;
  }
}

function readBoard(text: string | null): string {
  if (!text) throw new DamagedLink("board");
  try {
    return format(text, "line");
  } catch (cause) {
    throw new DamagedLink("board", cause);
  }
}

/**
 * Reads the part of an address after `#`. Gives null when it is not meant as a board's link, and
 * throws `DamagedLink` when it is but cannot be read. Unknown fields are for later releases.
 */
export function readLink(hash: string): Link | null {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  if (!["board", "mode", "limit", "route"].some((name) => fields.has(name))) return null;
  const board = readBoard(fields.get("board"));

  const limit = readLimit(fields.get("limit") ?? writeLimit(DEFAULT_LIMIT));
  if (limit === undefined) throw new DamagedLink("limit");

  const route = fields.get("route")?.toUpperCase() || undefined;
  if (route && !/^[UDLR]+$/.test(route)) throw new DamagedLink("route");

  // The element's still figure has no tab of its own.
  const asked = fields.get("mode")?.replace(/^view$/, "edit") ?? (route ? "replay" : "edit");
  const mode = modes.find((known) => known === asked);
  if (!mode) throw new DamagedLink("mode");

  return { board, limit, mode, route: mode === "replay" ? route : undefined };
}

/** The part of an address from `#` on. None of its characters needs escaping. */
export function writeLink({ board, limit, mode, route }: Link): string {
  let hash = `#board=${board}`;
  if (mode !== "edit") hash += `&mode=${mode}`;
  if (limit !== DEFAULT_LIMIT) hash += `&limit=${writeLimit(limit)}`;
  if (mode === "replay" && route) hash += `&route=${route}`;
  return hash;
}

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE = /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|.+\.local|[\w-]+)$/;

/** Who can open a link to this address. */
export function reachOf({ protocol, hostname }: URL): "computer" | "network" | "anyone" {
  if (!protocol.startsWith("http") || LOOPBACK.test(hostname)) return "computer";
  return PRIVATE.test(hostname) ? "network" : "anyone";
}
