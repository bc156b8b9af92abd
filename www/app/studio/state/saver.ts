// Keeps the drawing on show in storage. It writes only to records that it made itself, so it never
// changes another drawing, nor another tab's version of this one.
import { isBlank } from "../../../model/draft.ts";
import { fromLine } from "../../../model/squares.ts";
import { newId, type Shelf, sameDrawn, type Version } from "./shelf.ts";

export type Saving = "saved" | "refused" | "deleted";

/** Whether an edit cut squares off, or took the last blocks away. */
export function discards(before: string, after: string): boolean {
  const [old, now] = [fromLine(before), fromLine(after)];
  return now.width < old.width || now.height < old.height || (isBlank(now) && !isBlank(old));
}

export class Saver {
  readonly #shelf: Shelf;
  /** The record that edits go to. A run of edits shares one, and so makes one version. */
  #record: string | undefined;
  #lastDiscarded = false;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** Leaves the present version as it is: the next edit starts another. */
  closeVersion(): void {
    this.#record = undefined;
    this.#lastDiscarded = false;
  }

  /** Call it before storing an edit. The version before a loss of squares is kept. */
  beginEdit(isDiscarding: boolean): void {
    if (isDiscarding && !this.#lastDiscarded) this.closeVersion();
    this.#lastDiscarded = isDiscarding;
    this.#record ??= newId();
  }

  /** If another tab has drawn over this version, it comes back as an earlier one, with its date. */
  store(version: Version): Saving {
    const shelf = this.#shelf;
    if (shelf.isDeleted(version.drawing)) return "deleted";
    const record = this.#record;
    const own = record ? shelf.read(record) : undefined;
    if (record ? own && sameDrawn(own, version) : shelf.holds(version)) return "saved";
    return shelf.write(record ?? newId(), version) || shelf.holds(version) ? "saved" : "refused";
  }
}
