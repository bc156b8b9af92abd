// What a pasted text or an opened file holds: boards, or saved drawings.
import { type ReadOptions, readEach } from "../../../engine/each.ts";
import type { Found } from "../../../engine/text.ts";
import type { Figure } from "../../../model/figure.ts";
import { oneLine } from "../../../model/squares.ts";
import { decode } from "../../shell/files.ts";
import { isBackup, readBackup } from "./backup.ts";
import { readFields, readLink } from "./link.ts";
import type { Drawing } from "./shelf.ts";

/** A plain board has only `board`. One from a link or a tag has its whole figure. */
export type Pasted = { board: string } & Partial<Figure>;

/** Gives an entry for each board of the text, in order. */
export async function readPasted(
  content: string | Uint8Array,
  options?: ReadOptions,
): Promise<{ figures: Pasted[] } | { drawings: Drawing[] }> {
  const text = decode(content);
  if (isBackup(text)) return { drawings: readBackup(text) };
  return { figures: await readEach(text, pastedOf, options) };
}

/** A link keeps its mode and its limit, so that a challenge does not give its route away. */
function pastedOf(found: Found): Pasted {
  const board = oneLine(found.board);
  if (found.link) return { board, ...readLink(`#${new URLSearchParams(found.link)}`) };
  return found.tag ? figureOfTag(new URLSearchParams(found.tag), board) : { board };
}

/** The element has other defaults than the page: it replays, and a search has no tree. */
function figureOfTag(attributes: URLSearchParams, board: string): Figure {
  attributes.set("board", board);
  if (attributes.get("mode") === "search" && !attributes.has("tree")) {
    attributes.set("tree", "false");
  }
  return readFields(attributes, "replay");
}
