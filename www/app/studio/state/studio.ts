import { History } from "../../../model/history.ts";
import { deleteDrawing, loadDrawings, newDrawingId, saveDrawing } from "./drawings.ts";
import { DEFAULT_LIMIT } from "./limit.ts";
import type { Link, Mode } from "./link.ts";

export const origins = ["drawing", "example", "link", "puzzle", "file"] as const;

/** A board on show, and where it came from. Any edit makes it a drawing. */
export interface Sheet extends Link {
  origin: (typeof origins)[number];
  /** The user's drawing that this board took the place of. */
  leftBehind?: Pick<Link, "board" | "limit">;
}

interface Step {
  sheet: Sheet;
  /** The record that edits are saved in. Every opened board gets a new one. */
  id: string;
  /** Whether that record should hold this sheet. */
  written: boolean;
}

/** `navigated` is for the changes that Back should return from. */
type Listener = (change: { navigated: boolean }) => void;

/** What the page shows, the one undo history, and saving. No DOM. */
export class Studio {
  /** The limit that the user last picked, rather than one that came with a board. */
  chosenLimit = DEFAULT_LIMIT;
  /** False while the drawing on show is not in storage. */
  saved = true;
  readonly #history: History<Step>;
  readonly #listeners: Listener[] = [];

  constructor(first: Sheet) {
    this.#history = new History<Step>({ sheet: first, id: newDrawingId(), written: false });
    this.#save();
  }

  get sheet(): Readonly<Sheet> {
    return this.#history.present.sheet;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Shows another board, in the present tab unless `next` names one. */
  open(next: Omit<Sheet, "mode"> & { mode?: Mode }, { navigated = true } = {}): void {
    const { mode } = this.sheet;
    const sheet: Sheet = { ...next, mode: next.mode ?? (mode === "replay" ? "edit" : mode) };
    const isDrawing = next.origin === "drawing";
    if (!isDrawing) sheet.leftBehind = this.#drawingToLeave();
    // Saving a reopened drawing makes it the newest, which the next visit starts on.
    this.#push({ sheet, id: newDrawingId(), written: isDrawing }, navigated);
  }

  /** Shows what Back or Forward led to. */
  revisit(sheet: Sheet): void {
    if (JSON.stringify(sheet) === JSON.stringify(this.sheet)) return;
    // That may be an older state of the drawing on show, so the way to this one stays in sight.
    const leftBehind = this.sheet.origin === "drawing" ? this.#drawingToLeave() : sheet.leftBehind;
    this.#push({ sheet: { ...sheet, leftBehind }, id: newDrawingId(), written: false });
  }

  edit(board: string): void {
    this.#draw(board, this.#history.present.id, this.sheet.leftBehind);
  }

  /** Like `edit`, but the drawing so far stays among the saved ones. */
  startOver(board: string): void {
    this.#draw(board, newDrawingId(), this.#drawingToLeave());
  }

  setLimit(limit: number): void {
    this.chosenLimit = limit;
    const { sheet, id } = this.#history.present;
    this.#push({ sheet: { ...sheet, limit }, id, written: sheet.origin === "drawing" });
  }

  /** Not a step of its own, but undoing to this board returns to this tab. */
  setMode(mode: Mode): void {
    this.#history.present.sheet.mode = mode;
    this.#tell(false);
  }

  undo(): void {
    if (!this.canUndo) return;
    const undone = this.#history.present;
    this.#history.undo();
    const { id, written } = this.#history.present;
    const undoneMadeItsRecord = undone.written && !(written && id === undone.id);
    if (undoneMadeItsRecord) deleteDrawing(undone.id);
    this.#save();
    this.#tell(false);
  }

  redo(): void {
    if (!this.canRedo) return;
    this.#history.redo();
    this.#save();
    this.#tell(false);
  }

  #drawingToLeave(): Sheet["leftBehind"] {
    const { board, limit, origin, leftBehind } = this.sheet;
    return origin === "drawing" ? { board, limit } : leftBehind;
  }

  #draw(board: string, id: string, leftBehind: Sheet["leftBehind"]): void {
    if (board === this.sheet.board) return;
    const { limit } = this.sheet;
    this.#push({
      sheet: { board, limit, mode: "edit", origin: "drawing", leftBehind },
      id,
      written: true,
    });
  }

  #push(step: Step, navigated = false): void {
    this.#history.push(step);
    this.#save();
    this.#tell(navigated);
  }

  #save(): void {
    const { sheet, id, written } = this.#history.present;
    const { board, limit, origin } = sheet;
    const isStored = (): boolean =>
      loadDrawings().drawings.some((drawing) => drawing.board === board);
    const needsSaving = written || (origin === "drawing" && !isStored());
    this.saved = !needsSaving || saveDrawing({ id, board, limit, saved: Date.now() });
  }

  #tell(navigated: boolean): void {
    for (const listener of this.#listeners) listener({ navigated });
  }
}
