// The page's one state. Every change makes a new sheet, and `#settle` then brings storage, the
// address and the list into line with it. No DOM: storage and history are passed in.
import type { Board } from "../../../engine/index.ts";
import { clear } from "../../../model/draft.ts";
import type { Figure } from "../../../model/figure.ts";
import { History } from "../../../model/history.ts";
import { readMarks } from "../../../model/marks.ts";
import { fromLine, oneLine } from "../../../model/squares.ts";
import { Address, type BrowserTab } from "./address.ts";
import { Batch } from "./batch.ts";
import { firstExample } from "./examples.ts";
import { BadLink, PAGE_DEFAULTS, readLink, writeLink } from "./link.ts";
import {
  type Origin,
  pickedRow,
  readEntry,
  type Sheet,
  sheetOf,
  type Tab,
  writeEntry,
} from "./sheet.ts";
import { type Drawn, drawnOf, newId, type Shelf, sameDrawn, type Version } from "./shelf.ts";

interface Step {
  sheet: Sheet;
  /** If an edit made this step: the record that holds it. A run of edits shares one. */
  record?: string;
}

/** `opened` is true when another board has been chosen. */
type Listener = (change: { opened: boolean }) => void;

type Viewing = Partial<Pick<Figure, "strategy" | "order" | "tree" | "whatIf" | "spoilers">>;

function versionOf({ figure, origin }: Sheet): Version | undefined {
  if (origin.kind !== "drawing") return undefined;
  return { ...drawnOf(figure), drawing: origin.drawing, saved: origin.saved };
}

function sheetOfVersion({ drawing, saved, ...drawn }: Version): Sheet {
  return sheetOf({ ...PAGE_DEFAULTS, ...drawn }, { kind: "drawing", drawing, saved });
}

export class Studio {
  readonly shelf: Shelf;
  readonly address: Address;
  /** How the drawing on show stands in storage. Other boards have no standing. */
  standing: "saved" | "refused" | "deleted" | undefined;
  /** The answers to the sheet's list, at the sheet's limit. */
  batch: Batch | undefined;
  /** Why the address was not opened. It stays there, to be mended, until the next change. */
  badLink: BadLink | undefined;
  readonly #tab: BrowserTab;
  readonly #steps: History<Step>;
  /** The lists that were opened and not closed. A long one does not fit in an entry of history. */
  #lists: (readonly Board[])[] = [];
  readonly #listeners: Listener[] = [];

  constructor(shelf: Shelf, tab: BrowserTab) {
    this.shelf = shelf;
    this.#tab = tab;
    this.address = new Address(tab);
    const remembered = readEntry(tab.read().state);
    const linked = remembered ? undefined : this.#linked();
    const newest = remembered ? undefined : shelf.load().drawings[0]?.versions[0];
    const { board, limit } = firstExample;
    const example = sheetOf({ ...PAGE_DEFAULTS, board, limit }, { kind: "example" });
    const drawing = newest && sheetOfVersion(newest);
    this.#steps = new History<Step>({ sheet: remembered ?? drawing ?? linked ?? example });
    // The link opens on top of the drawing, so that Undo leads back to it.
    if (drawing && linked) this.#steps.push({ sheet: { ...linked, leftBehind: newest } });
    this.#settle(this.badLink ? "keep" : "replace");
  }

  get sheet(): Readonly<Sheet> {
    return this.#steps.present.sheet;
  }

  get canUndo(): boolean {
    return this.#steps.canUndo;
  }

  get canRedo(): boolean {
    return this.#steps.canRedo;
  }

  /** The drawing to offer a way back to. */
  get wayBack(): Version | undefined {
    const { leftBehind, figure } = this.sheet;
    const isGone = !leftBehind || this.shelf.isDeleted(leftBehind.drawing);
    return isGone || leftBehind.board === figure.board ? undefined : leftBehind;
  }

  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Shows another board. The tab, the limit and the way of viewing stay, unless it names them. */
  open(next: Partial<Figure> & { board: string }, origin: Origin): void {
    this.#open(this.#another(next, origin));
  }

  openVersion(version: Version): void {
    this.#open(sheetOfVersion(version));
  }

  /** Shows the boards of a file: one by itself, and more as a list. */
  openBoards(boards: readonly Board[]): void {
    const list = boards.length > 1 ? boards : undefined;
    const origin = { kind: "file", row: list && 0 } as const;
    if (list) this.#lists.push(list);
    this.#open({ ...this.#another({ board: oneLine(boards[0]) }, origin), list });
  }

  pickRow(row: number): void {
    const { list, origin } = this.sheet;
    if (!list?.[row]) return;
    const sheet = this.#another({ board: oneLine(list[row]) }, { kind: "file", row });
    // Clicking through a file is one entry of history, not one for each board.
    this.#open(sheet, origin.kind === "file" ? "replace" : "push");
  }

  closeList(): void {
    const { record } = this.#steps.present;
    this.#lists = this.#lists.filter((list) => list !== this.sheet.list);
    this.#push({ sheet: { ...this.sheet, list: undefined }, record });
  }

  /** Follows Back, Forward, or a change to the address. */
  arrive(): void {
    this.address.forget();
    const sheet = readEntry(this.#tab.read().state) ?? this.#linked();
    if (sheet) {
      // That may be an older state of the drawing on show, so the way to this one stays in sight.
      const leftBehind = versionOf(this.sheet) ?? sheet.leftBehind ?? this.sheet.leftBehind;
      this.#steps.push({
        sheet: { ...sheet, leftBehind, list: sheet.list ?? this.#listFor(sheet) },
      });
    }
    this.#settle(!sheet && this.badLink ? "keep" : "replace", sheet !== undefined);
  }

  edit(board: string): void {
    if (board === this.sheet.figure.board) return;
    const marks = this.sheet.figure.marks
      .split(" ")
      .filter((mark) => readMarks(mark, fromLine(board)).length > 0);
    this.#save(this.#redrawn(board, marks.join(" ")));
  }

  /** Starts a new drawing with no blocks. The one so far stays among the saved ones. */
  clear(): void {
    const board = oneLine(clear(fromLine(this.sheet.figure.board)));
    if (board === this.sheet.figure.board) return;
    this.#save({ ...this.#redrawn(board, ""), leftBehind: this.#leaving() }, true);
  }

  /** Changes the limit, the marks or the axes. That is saved with a drawing, but makes none. */
  adjust(change: Partial<Omit<Drawn, "board">>): void {
    const sheet = { ...this.sheet, figure: { ...this.sheet.figure, ...change } };
    if (sameDrawn(sheet.figure, this.sheet.figure)) return;
    if (this.standing === "saved" || this.standing === "refused") this.#save(sheet);
    else this.#push({ sheet });
  }

  setTab(mode: Tab): void {
    if (mode === this.sheet.figure.mode) return;
    this.#amend({ figure: { ...this.sheet.figure, mode, at: null } });
  }

  setViewing(change: Viewing): void {
    const { figure } = this.sheet;
    const isOtherSearch = "strategy" in change || "order" in change;
    this.#amend({ figure: { ...figure, ...change, at: isOtherSearch ? null : figure.at } });
  }

  setGame(game: string): void {
    if (game !== this.sheet.game) this.#amend({ game });
  }

  undo(): void {
    if (!this.canUndo) return;
    const { record } = this.#steps.present;
    const now = this.#steps.undo();
    if (record && record !== now.record) this.shelf.erase(record);
    this.#settle("replace");
  }

  redo(): void {
    if (!this.canRedo) return;
    this.#steps.redo();
    this.#settle("replace");
  }

  /** Call when storage may have changed: in another tab, or through `shelf`. */
  sync(): void {
    this.#settle("keep");
  }

  #linked(): Sheet | undefined {
    this.badLink = undefined;
    try {
      const figure = readLink(this.#tab.read().hash);
      return figure ? sheetOf(figure, { kind: "link" }) : undefined;
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      this.badLink = error;
      return undefined;
    }
  }

  /** A board that was picked from a list stands only beside its own. */
  #listFor(sheet: Sheet): Sheet["list"] {
    const { origin } = sheet;
    if (origin.kind !== "file" || origin.row === undefined) return this.sheet.list;
    const lists = [...this.#lists, this.sheet.list];
    return lists.findLast((list) => pickedRow({ ...sheet, list }) !== undefined);
  }

  #leaving(): Version | undefined {
    return versionOf(this.sheet) ?? this.sheet.leftBehind;
  }

  #another(next: Partial<Figure>, origin: Origin): Sheet {
    const { mode, limit, strategy, order, whatIf } = this.sheet.figure;
    const kept = { mode: mode === "replay" ? "edit" : mode, limit, strategy, order, whatIf };
    return sheetOf({ ...PAGE_DEFAULTS, ...(kept as Partial<Figure>), ...next }, origin);
  }

  #open(sheet: Sheet, entry: "push" | "replace" = "push"): void {
    const leftBehind = this.#leaving();
    this.#steps.push({ sheet: { list: this.sheet.list, ...sheet, leftBehind } });
    this.#settle(entry, true);
  }

  #redrawn(board: string, marks: string): Sheet {
    const figure = { ...this.sheet.figure, board, marks, route: "", at: null };
    return { ...this.sheet, figure: { ...figure, mode: "edit" }, game: "", hasReplay: false };
  }

  /** Makes the sheet the newest version of the drawing on show, or else the first of a new one. */
  #save(sheet: Sheet, isNew = false): void {
    const id = isNew ? undefined : versionOf(this.sheet)?.drawing;
    const goesOn = id !== undefined && !this.shelf.isDeleted(id);
    const drawing = goesOn ? id : newId();
    const record = (goesOn && this.#steps.present.record) || newId();
    const origin = { kind: "drawing", drawing, saved: this.#tab.now() } as const;
    this.#push({ sheet: { ...sheet, origin }, record });
  }

  #push(step: Step): void {
    this.#steps.push(step);
    this.#settle("replace");
  }

  /** Not a step of its own, but Undo returns to a board as it was left. */
  #amend(change: Partial<Sheet>): void {
    this.#steps.present.sheet = { ...this.sheet, ...change };
    this.#settle("replace");
  }

  /**
   * Whatever drawing is on show is stored, unless it was deleted. So if another tab draws over it,
   * it comes back as an earlier version, with its old date.
   */
  #store(): Studio["standing"] {
    const { shelf } = this;
    const { record } = this.#steps.present;
    const version = versionOf(this.sheet);
    if (!version) return undefined;
    const own = record ? shelf.read(record) : undefined;
    if (own ? sameDrawn(own, version) : !record && shelf.holds(version)) return "saved";
    if (shelf.isDeleted(version.drawing)) return "deleted";
    const saved = own ? this.#tab.now() : version.saved;
    const isStored = shelf.write(record ?? newId(), { ...version, saved }) || shelf.holds(version);
    return isStored ? "saved" : "refused";
  }

  #settle(entry: "push" | "replace" | "keep", opened = false): void {
    const { sheet } = this;
    const { list, figure } = sheet;
    this.standing = this.#store();
    if (list !== this.batch?.boards || figure.limit !== this.batch?.limit) {
      this.batch?.stop();
      this.batch = list && new Batch(list, figure.limit);
    }
    if (entry !== "keep") {
      this.badLink = undefined;
      // A drawing stays out of the address: browsers list every address as a page visited.
      const hash = sheet.origin.kind === "drawing" ? "" : writeLink(figure);
      this.address[entry](writeEntry(sheet), hash);
    }
    for (const listener of this.#listeners) listener({ opened });
  }
}
