// What a pasted text or an opened file holds: boards, saved drawings, or a link or an embed snippet,
// which may stand inside a message, Markdown or HTML.
import { parseInSlices } from "../../../engine/each.ts";
import type { Board } from "../../../engine/index.ts";
import type { Figure } from "../../../model/figure.ts";
import { oneLine } from "../../../model/squares.ts";
import { decode } from "../../shell/files.ts";
import { isBackup, readBackup } from "./backup.ts";
import { BadLink, readFields, readLink } from "./link.ts";
import type { Drawing } from "./shelf.ts";

/** Longer text is a file of boards, and is not searched for one link. */
const LONGEST_MESSAGE = 100_000;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };
/** From `#`, the characters that a written link can hold. */
const LINK = /#(?:size=\d|(?:[\w%=/,:+.-]*&)*board=)[\w%&=/,:+.-]*/g;
/** A whole address that another one carries, as mail filters make. */
const WRAPPED_LINK = /%23[\w%+.-]*/g;
const ELEMENT = /<curling-board\s((?:"[^"]*"|'[^']*'|[^"'<>])*)>([^<]*)/gi;
const ATTRIBUTE = /([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;

const unescapeHtml = (text: string): string =>
  text.replace(/&(?:(amp|lt|gt|quot)|#(\d{1,4}));/g, (_, name, code) =>
    name ? ENTITIES[name] : String.fromCharCode(Number(code)),
  );

function unwrap(escaped: string): string {
  return /board%3D/i.test(escaped) ? (new URLSearchParams(`a=${escaped}`).get("a") ?? "") : escaped;
}

/** A link runs to the next space, unless that takes in a sentence's punctuation. */
function linkAt(text: string, match: RegExpExecArray): Figure | null {
  try {
    return readLink(text.slice(match.index).split(/\s/, 1)[0]);
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    return readLink(match[0].replace(/[.,:_-]{1,9}$/, ""));
  }
}

/** Null where the board is inside further markup, which the general reader handles. */
function elementAt([, attributes, content]: RegExpExecArray): Figure | null {
  const fields = new URLSearchParams();
  for (const [, name, ...values] of attributes.matchAll(ATTRIBUTE)) {
    fields.set(name.toLowerCase(), unescapeHtml(values.join("")));
  }
  if (fields.get("mode") === "search" && !fields.has("tree")) fields.set("tree", "false");
  if (!fields.has("board")) fields.set("board", content);
  return fields.get("board")?.trim() ? readFields(fields, "replay") : null;
}

/** Every figure that a text links to or embeds. Throws `BadLink` if one cannot be read. */
function findFigures(text: string): Figure[] {
  const plain = unescapeHtml(text).replaceAll("\\&", "&").replace(WRAPPED_LINK, unwrap);
  return [
    ...Array.from(text.matchAll(ELEMENT), elementAt),
    ...Array.from(plain.matchAll(LINK), (match) => linkAt(plain, match)),
  ].filter((figure) => figure !== null);
}

export type Pasted = { board: string } & Partial<Figure>;

const plain = (board: Board): Pasted => ({ board: oneLine(board) });

/** A link keeps its mode and its limit, so that a challenge does not give its route away. */
export async function readPasted(
  content: string | Uint8Array,
  options: Parameters<typeof parseInSlices>[1] = {},
): Promise<{ figures: Pasted[] } | { drawings: Drawing[] }> {
  const start = decode(content.slice(0, LONGEST_MESSAGE));
  if (isBackup(start)) return { drawings: readBackup(decode(content)) };
  const figures = content.length > LONGEST_MESSAGE ? [] : findFigures(start);
  const [figure] = figures;
  const isOne = figure && figures.every(({ board }) => board === figure.board);
  if (!isOne) return { figures: (await parseInSlices(content, options)).map(plain) };
  // The words around a link need not be a readable text, but other boards there must not be lost.
  const boards = await parseInSlices(content, options).catch(() => []);
  options.signal?.throwIfAborted();
  const hasOthers = boards.length > 1 && boards.some((board) => oneLine(board) !== figure.board);
  return hasOthers ? { figures: boards.map(plain) } : { figures: [figure] };
}
