// The drawings in storage. A record is one version of a drawing, and has a key of its own, so that
// tabs never write over each other.
import { type Figure, readFigure, spell } from "../../../model/figure.ts";

const RECORD = "curling.drawing.";
/** Holds a drawing's name, or that it was deleted. */
const ABOUT = "curling.about.";
const FORMAT = 1;
const DRAWN = ["board", "limit", "axes", "marks"] as const;

/** The part of a figure that its author made, and that is saved. */
export type Drawn = Pick<Figure, (typeof DRAWN)[number]>;

export interface Version extends Drawn {
  /** The id that all versions of a drawing share. */
  drawing: string;
  /** Milliseconds since 1970. */
  saved: number;
}

export interface Drawing {
  id: string;
  name: string;
  /** The newest first. */
  versions: Version[];
}

type Store = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

export const drawnOf = ({ board, limit, axes, marks }: Drawn): Drawn => ({
  board,
  limit,
  axes,
  marks,
});

export const sameDrawn = (a: Drawn, b: Drawn): boolean =>
  DRAWN.every((field) => a[field] === b[field]);

/** The same for two versions that differ only in their date. */
const keyOf = (version: Version): string => JSON.stringify([version.drawing, drawnOf(version)]);

const newestFirst = (a: Version, b: Version): number => b.saved - a.saved;

/** `crypto.randomUUID` is missing on plain http. */
export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export function writeRecord({ board, limit, axes, marks, drawing, saved }: Version): object {
  const marked = { axes: spell(axes) ?? undefined, marks: marks || undefined };
  return { version: FORMAT, board, limit: spell(limit), saved, drawing, ...marked };
}

/** Records from before drawings had versions name no drawing: equal boards are then one. */
export function readRecord(record: unknown): Version | undefined {
  try {
    const fields = record as Record<string, string>;
    const { version, board, saved, drawing = board } = record as Version & { version: number };
    const isTime = typeof saved === "number" && !Number.isNaN(new Date(saved).getTime());
    if (version !== FORMAT || !isTime || typeof drawing !== "string") return undefined;
    const figure = readFigure((name) =>
      DRAWN.some((field) => field === name) ? (fields[name] ?? null) : null,
    );
    return { ...drawnOf(figure), drawing, saved };
  } catch {
    return undefined;
  }
}

export class Shelf {
  /** A function, because merely naming blocked storage throws. */
  readonly #store: () => Store;

  constructor(store: () => Store) {
    this.#store = store;
  }

  /** The last edited first. Records that are corrupt or from a newer release are only counted. */
  load(): { drawings: Drawing[]; unreadable: number } {
    const records = this.#records().map((record) => this.read(record));
    const readable = records.filter((version) => version !== undefined);
    const drawings = new Map<string, Drawing>();
    const seen = new Set<string>();
    for (const version of readable.sort(newestFirst)) {
      const id = version.drawing;
      const drawing = drawings.get(id) ?? { id, name: this.nameOf(id), versions: [] };
      if (!seen.has(keyOf(version))) drawing.versions.push(version);
      seen.add(keyOf(version));
      drawings.set(id, drawing);
    }
    return { drawings: [...drawings.values()], unreadable: records.length - readable.length };
  }

  read(record: string): Version | undefined {
    return readRecord(this.#get(RECORD + record));
  }

  holds(version: Version): boolean {
    return this.#versionsOf(version.drawing).some(([, held]) => sameDrawn(held, version));
  }

  /** Returns whether it was stored. */
  write(record: string, version: Version): boolean {
    return this.#set(RECORD + record, writeRecord(version));
  }

  nameOf(id: string): string {
    const name = this.#get(ABOUT + id)?.name;
    return typeof name === "string" ? name : "";
  }

  /** A tab may still list a drawing that another has deleted. A name must not bring it back. */
  rename(id: string, name: string): boolean {
    return this.isDeleted(id) || this.#set(ABOUT + id, name ? { name } : null);
  }

  isDeleted(id: string): boolean {
    return this.#get(ABOUT + id)?.deleted === true;
  }

  /**
   * Leaves a mark, so that no tab or history entry that still shows the drawing stores it again.
   * Gives what `restore` needs to bring it back.
   */
  delete(id: string): Drawing {
    const [name, records] = [this.nameOf(id), this.#versionsOf(id)];
    const marked = this.#set(ABOUT + id, { deleted: true });
    for (const [record] of records) this.#set(RECORD + record, null);
    // Storage was full, and now has room.
    if (!marked) this.#set(ABOUT + id, { deleted: true });
    const versions = records.map(([, version]) => version).sort(newestFirst);
    return { id, name, versions };
  }

  /** Adds what is missing of these drawings, deleted or not. Returns how many are stored whole. */
  restore(drawings: readonly Drawing[]): number {
    const held = new Set(this.load().drawings.flatMap(({ versions }) => versions.map(keyOf)));
    const restoreOne = ({ id, name: given, versions }: Drawing): boolean => {
      const name = this.nameOf(id) || given;
      const named = this.#set(ABOUT + id, name ? { name } : null);
      const stored = versions.map((each) => held.has(keyOf(each)) || this.write(newId(), each));
      return named && stored.every(Boolean);
    };
    return drawings.filter(restoreOne).length;
  }

  #versionsOf(id: string): [record: string, version: Version][] {
    return this.#records().flatMap((record) => {
      // Checking a board costs more than all the rest, so other drawings are passed over first.
      const fields = this.#get(RECORD + record);
      const version = (fields?.drawing ?? fields?.board) === id && readRecord(fields);
      return version ? [[record, version]] : [];
    });
  }

  #records(): string[] {
    try {
      const store = this.#store();
      return Array.from({ length: store.length }, (_, index) => store.key(index) ?? "")
        .filter((key) => key.startsWith(RECORD))
        .map((key) => key.slice(RECORD.length));
    } catch {
      return [];
    }
  }

  #get(key: string): Record<string, unknown> | null {
    try {
      return JSON.parse(this.#store().getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  #set(key: string, value: object | null): boolean {
    try {
      if (value) this.#store().setItem(key, JSON.stringify(value));
      else this.#store().removeItem(key);
      return true;
    } catch {
      return false;
    }
  }
}
