import { isLine } from "./board.ts";
import { readLimit, writeLimit } from "./limit.ts";

const PREFIX = "curling.drawing.";
const VERSION = 1;

export interface Drawing {
  id: string;
  board: string;
  limit: number;
  /** Milliseconds since 1970. */
  saved: number;
}

/** `crypto.randomUUID` is missing on plain http. */
export function newDrawingId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

function readDrawing(key: string): Drawing | undefined {
  try {
    const { version, board, limit: limitText, saved } = JSON.parse(localStorage.getItem(key) ?? "");
    const limit = readLimit(limitText);
    const isTime = typeof saved === "number" && !Number.isNaN(new Date(saved).getTime());
    if (version !== VERSION || !isLine(board) || limit === undefined || !isTime) return undefined;
    return { id: key.slice(PREFIX.length), board, limit, saved };
  } catch {
    return undefined;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** The newest first. Records that are corrupt or from a newer version are only counted. */
export function loadDrawings(): { drawings: Drawing[]; unreadable: number } {
  const records = storedKeys().map(readDrawing);
  const drawings = records.filter((record) => record !== undefined);
  drawings.sort((a, b) => b.saved - a.saved);
  return { drawings, unreadable: records.length - drawings.length };
}

/**
 * Returns whether it was stored. Each drawing has a key of its own, and a page saves only under
 * ids that it made since it loaded, so no tab can overwrite what another tab or release wrote.
 */
export function saveDrawing({ id, board, limit, saved }: Drawing): boolean {
  try {
    const record = { version: VERSION, board, limit: writeLimit(limit), saved };
    localStorage.setItem(PREFIX + id, JSON.stringify(record));
    return true;
  } catch {
    return false;
  }
}

export function deleteDrawing(id: string): void {
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {
    // Blocked storage holds nothing to delete.
  }
}
