// A browser with no pages: one storage, a clock, and tabs that each have a history.
import { Shelf } from "../../../app/studio/state/shelf.ts";
import { Studio } from "../../../app/studio/state/studio.ts";
import { Session } from "../../../model/session.ts";
import { fromLine } from "../../../model/squares.ts";

export class World {
  items = new Map();
  isFull = false;
  time = 1_700_000_000_000;
  timers = [];
  tabs = [];
  store = ((world) => ({
    get length() {
      return world.items.size;
    },
    key: (index) => [...world.items.keys()][index] ?? null,
    getItem: (key) => world.items.get(key) ?? null,
    removeItem: (key) => world.items.delete(key),
    setItem(key, value) {
      if (world.isFull) throw new Error("QuotaExceededError");
      world.items.set(key, value);
    },
  }))(this);
  shelf = new Shelf(() => this.store);

  open(hash = "", state = null) {
    const tab = new Tab(this, { hash, state });
    this.tabs.push(tab);
    return tab;
  }

  /** Lets time pass, and delivers the storage events. */
  pass(milliseconds = 1000) {
    this.time += milliseconds;
    const due = this.timers.filter(({ at }) => at <= this.time);
    this.timers = this.timers.filter((timer) => !due.includes(timer));
    for (const { action } of due) action();
    for (const { studio } of this.tabs) studio.sync();
  }

  /** Read without the page's own code. */
  records() {
    return [...this.items]
      .filter(([key]) => key.startsWith("curling.drawing."))
      .map(([, value]) => JSON.parse(value));
  }

  tiles() {
    return this.shelf.load().drawings.map(({ versions }) => versions.map(({ board }) => board));
  }
}

class Tab {
  index = 0;
  writes = [];
  refusals = 0;

  constructor(world, entry) {
    this.world = world;
    this.entries = [entry];
    this.load();
  }

  get entry() {
    return this.entries[this.index];
  }

  get figure() {
    return this.studio.figure;
  }

  /** Makes a move on the model of the tab's figure, as one of its controls would. */
  act(move) {
    const { session } = this.studio;
    move(session.model);
    session.changed();
  }

  draw(board) {
    this.studio.setTab("edit");
    this.act((editor) => editor.change(fromLine(board)));
  }

  undo() {
    this.act((editor) => editor.travel("undo"));
  }

  paste(...boards) {
    this.studio.openPasted(boards.map((board) => (board.board ? board : { board })));
  }

  async answers() {
    await this.studio.batch.done;
    return this.studio.batch.answers().trim().replaceAll("\n", " ");
  }

  load() {
    const { world } = this;
    this.studio = new Studio(new Session(), world.shelf, {
      read: () => this.entry,
      write: (how, state, hash) => {
        // As WebKit does.
        if (this.writes.filter((time) => time > world.time - 30_000).length >= 100) {
          this.refusals++;
          throw new Error("SecurityError");
        }
        this.writes.push(world.time);
        if (how === "push") this.entries.length = ++this.index;
        this.entries[this.index] = { state: structuredClone(state), hash };
      },
      now: () => world.time,
      later: (action, delay) => world.timers.push({ action, at: world.time + delay }),
    });
  }

  reload() {
    this.studio.flush();
    this.writes = [];
    this.load();
  }

  go(by) {
    if (!this.entries[this.index + by]) return;
    this.index += by;
    this.studio.arrive();
  }

  /** As when a link is followed, or typed into the address bar. */
  follow(hash) {
    this.entries.length = ++this.index;
    this.entries.push({ state: null, hash });
    this.studio.arrive();
  }
}
