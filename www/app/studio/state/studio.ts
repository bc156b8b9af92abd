// What the page adds to its figure: storage, the address and the list. The session owns what is on
// show, and this follows it. No DOM: storage and history are passed in.
import { DEFAULTS, type Figure } from "../../../model/figure.ts";
import { fittingMarks } from "../../../model/marks.ts";
import { Editor } from "../../../model/modes/editor.ts";
import { Game } from "../../../model/modes/game.ts";
import type { Session } from "../../../model/session.ts";
import { Address, type BrowserTab } from "./address.ts";
import { Batch } from "./batch.ts";
import { firstExample } from "./examples.ts";
import { BadLink, PAGE_DEFAULTS, readLink, writeLink } from "./link.ts";
import type { Pasted } from "./pasted.ts";
import { discards, Saver, type Saving } from "./saver.ts";
import { type Drawn, drawnOf, newId, type Shelf, sameDrawn, type Version } from "./shelf.ts";
import { type Entry, type List, type Origin, readEntry, type Visit, writeEntry } from "./visit.ts";

export type Tab = Exclude<Figure["mode"], "view">;
type Writing = "push" | "replace" | "keep";

export class Studio {
  readonly session: Session;
  readonly shelf: Shelf;
  readonly address: Address;
  visit: Visit = { origin: { kind: "example" }, hasReplay: false, isSecret: false };
  /** Whether the drawing on show is in storage. Undefined for a board that is not a drawing. */
  saving: Saving | undefined;
  list: List | undefined;
  /** The answers to the list. */
  batch: Batch | undefined;
  /** Why the address was not opened. It stays there, to be mended, until the next change. */
  badLink: BadLink | undefined;
  /** For boards that bring none: the judge's, unless the user has set another by hand. */
  ownLimit = DEFAULTS.limit;
  readonly #tab: BrowserTab;
  readonly #saver: Saver;
  /** The lists of this tab, for Back and Forward. A long one does not fit in an entry. */
  readonly #lists = new Map<string, List>();
  readonly #listeners = new Set<() => void>();
  /** The drawing as it was last seen. Undefined while another board is being opened. */
  #drawn: Drawn | undefined;
  /** What the address and the views were last brought up to date with. */
  #seen: unknown[] = [];

  constructor(session: Session, shelf: Shelf, tab: BrowserTab) {
    this.session = session;
    this.shelf = shelf;
    this.address = new Address(tab);
    this.#tab = tab;
    this.#saver = new Saver(shelf);
    this.ownLimit = readEntry(tab.read().state)?.ownLimit ?? this.ownLimit;
    session.subscribe(() => this.#follow());
    if (this.#openAddress()) return;
    const writing = this.badLink ? "keep" : "replace";
    const newest = shelf.load().drawings[0]?.versions[0];
    const { board, limit } = firstExample;
    if (newest) this.openVersion(newest, writing);
    else this.open({ board, limit }, { kind: "example" }, writing);
  }

  /** The session's figure, without the marks that a smaller board has left outside. */
  get figure(): Figure {
    const { figure, board } = this.session;
    return { ...figure, marks: fittingMarks(figure.marks, board) };
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Shows another board. The tab and the way of viewing stay, unless it names them. */
  open(next: Pasted, origin: Origin, writing: Writing = "push"): void {
    const { mode, strategy, order, whatIf } = this.session.figure ?? PAGE_DEFAULTS;
    const viewing = { mode: mode === "replay" ? "edit" : mode, strategy, order, whatIf } as const;
    const figure = { ...PAGE_DEFAULTS, ...viewing, limit: this.ownLimit, ...next };
    const hasReplay = figure.mode === "replay" || (figure.mode === "view" && figure.route !== "");
    // The element's still figure has no tab of its own.
    if (figure.mode === "view") figure.mode = "edit";
    const isSecret = figure.mode === "play" && origin.kind !== "drawing";
    this.#show({ figure, visit: { origin, hasReplay, isSecret }, game: "" }, writing);
  }

  openVersion({ drawing, saved, ...drawn }: Version, writing: Writing = "push"): void {
    this.open({ ...drawn, mode: "edit" }, { kind: "drawing", drawing, saved }, writing);
  }

  /** Shows what a text holds: one board by itself, and more as a list. Whoever pastes wants answers. */
  openPasted(rows: readonly Pasted[]): void {
    const mode = this.session.figure.mode === "search" ? "search" : "edit";
    const [first] = rows;
    const alone: Origin = { kind: first.mode ? "link" : "file" };
    this.#setList(rows.length > 1 ? { id: newId(), limit: this.ownLimit, rows } : undefined);
    this.open({ mode, ...first }, this.list ? { kind: "row", row: 0 } : alone);
  }

  pickRow(row: number): void {
    const { list } = this;
    if (!list?.rows[row]) return;
    // Clicking through a file is one entry of history, not one for each board.
    const writing = this.visit.origin.kind === "row" ? "replace" : "push";
    this.open({ limit: list.limit, ...list.rows[row] }, { kind: "row", row }, writing);
  }

  closeList(): void {
    this.#setList(undefined);
    if (this.visit.origin.kind === "row") this.visit = { ...this.visit, origin: { kind: "file" } };
    this.#settle("replace");
  }

  /** Every tab but Play shows the answer, so the page asks first while that is a secret. */
  setTab(mode: Tab): void {
    if (mode === this.session.figure.mode) return;
    this.visit = { ...this.visit, isSecret: false };
    this.session.write({ mode, at: null, autoplay: mode === "edit" || mode === "replay" });
  }

  /** Returns whether it was stored. The version that is on show when it gets its name is kept. */
  rename(drawing: string, name: string): boolean {
    const isStored = this.shelf.rename(drawing, name);
    this.#saver.closeVersion();
    this.sync();
    return isStored;
  }

  /** Follows Back, Forward, or a change to the address. */
  arrive(): void {
    this.address.forget();
    if (!this.#openAddress()) this.#settle(this.badLink ? "keep" : "replace");
  }

  /** Call it when storage may have changed: in another tab, or through `shelf`. */
  sync(): void {
    this.#store();
    this.#notify();
  }

  /** Writes the entry at once, even in the middle of a search. The page calls this before it goes. */
  flush(): void {
    if (!this.badLink) this.#settle("replace");
    this.address.flush();
  }

  #openAddress(): boolean {
    const { state, hash } = this.#tab.read();
    const entry = readEntry(state);
    this.badLink = undefined;
    if (entry) {
      this.#resume(entry);
      return true;
    }
    try {
      const figure = readLink(hash);
      if (figure) this.open(figure, { kind: "link" }, "replace");
      return !!figure;
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      this.badLink = error;
      return false;
    }
  }

  #resume(entry: Entry): void {
    const list = entry.list && (this.#lists.get(entry.list.id) ?? entry.list);
    this.#setList(list?.rows.length ? list : undefined);
    const { figure, visit } = entry;
    if (visit.origin.kind === "row") {
      // The row may have been given marks or a limit since this entry was written.
      const row = this.list?.rows[visit.origin.row];
      if (row)
        Object.assign(figure, drawnOf({ ...DEFAULTS, limit: list?.limit ?? figure.limit, ...row }));
      else visit.origin = { kind: "file" };
    }
    this.#show(entry, "replace");
  }

  #show({ figure, visit, game }: Pick<Entry, "figure" | "visit" | "game">, writing: Writing): void {
    const { session } = this;
    this.#drawn = undefined;
    this.#saver.closeVersion();
    this.visit = visit;
    // The game has to be taken up in Play, whichever tab is then shown.
    session.open(game ? { ...figure, mode: "play" } : { ...figure, autoplay: playsAtOnce(figure) });
    if (game && session.model instanceof Game) {
      session.model.resume(game);
      session.write({ mode: figure.mode, autoplay: playsAtOnce(figure) });
    }
    this.#drawn = drawnOf(this.figure);
    this.#store();
    this.#settle(writing);
  }

  /** Runs after every change of the session, frames of animation included. */
  #follow(): void {
    const { session } = this;
    const before = this.#drawn;
    if (!before || (session.model instanceof Editor && session.model.isPainting)) return;
    const search = session.figure.mode === "search" ? session.stateOf("search") : undefined;
    const isUnchanged = this.#watched().every((value, index) => value === this.#seen[index]);
    if (isUnchanged || (search?.moving && session.figure === this.#seen[0])) return;

    this.#drawn = drawnOf(this.figure);
    if (!sameDrawn(before, this.#drawn)) this.#keep(before, this.#drawn);
    if (session.stateOf("play")?.earned) this.visit = { ...this.visit, isSecret: false };
    this.#settle("replace");
  }

  #watched(): unknown[] {
    const { figure } = this.session;
    const game = this.session.stateOf("play");
    return [figure, game?.letters, game?.earned, game?.revealed, this.#step()];
  }

  #step(): number | undefined {
    const { session } = this;
    return session.figure.mode === "search" ? session.stateOf("search")?.heading : undefined;
  }

  /** Keeps a change that the user made. An edit makes a drawing; a limit, marks or axes do not. */
  #keep(before: Drawn, now: Drawn): void {
    const { origin } = this.visit;
    if (now.limit !== before.limit) this.ownLimit = now.limit;
    const goesOn = origin.kind === "drawing" && !this.shelf.isDeleted(origin.drawing);
    if (now.board === before.board && !goesOn) {
      if (origin.kind === "row") this.#keepInList(origin.row, now);
      return;
    }
    if (!goesOn) this.#saver.closeVersion();
    this.#saver.beginEdit(discards(before.board, now.board));
    const drawing = goesOn ? origin.drawing : newId();
    const saved = Math.max(this.#tab.now(), goesOn ? origin.saved + 1 : 0);
    const hasReplay = this.visit.hasReplay && now.board === before.board;
    this.visit = { origin: { kind: "drawing", drawing, saved }, hasReplay, isSecret: false };
    this.#store();
    // A link's route and place were about the board that it came with.
    if (now.board !== before.board) this.session.write({ route: "", at: null, autoplay: true });
  }

  /** A limit goes to all the rows that brought none, unless this row brought its own. */
  #keepInList(index: number, { limit, axes, marks }: Drawn): void {
    const list = this.list as List;
    const row = { ...list.rows[index], axes, marks };
    if (row.limit !== undefined) row.limit = limit;
    const shared = row.limit === undefined ? limit : list.limit;
    this.#setList({ ...list, limit: shared, rows: list.rows.with(index, row) });
  }

  #setList(list: List | undefined): void {
    this.list = list;
    if (list) this.#lists.set(list.id, list);
    if (list && this.batch?.isFor(list)) return;
    this.batch?.stop();
    this.batch = list && new Batch(list);
  }

  #store(): void {
    const { origin } = this.visit;
    this.saving =
      origin.kind === "drawing" && this.#drawn
        ? this.#saver.store({ ...this.#drawn, drawing: origin.drawing, saved: origin.saved })
        : undefined;
  }

  #settle(writing: Writing): void {
    const { figure, visit, list, ownLimit } = this;
    this.#seen = this.#watched();
    if (writing !== "keep") {
      this.badLink = undefined;
      const game = this.session.stateOf("play")?.letters ?? "";
      const at = this.#step() ?? figure.at;
      const entry = writeEntry({ figure: { ...figure, at }, visit, game, ownLimit, list });
      // A drawing stays out of the address: browsers list every address as a page visited.
      this.address[writing](entry, visit.origin.kind === "drawing" ? "" : writeLink(figure));
    }
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}

const playsAtOnce = ({ mode, at }: Figure): boolean => mode !== "play" && at === null;
