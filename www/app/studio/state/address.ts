// Writes to the browser's history no faster than Safari allows: 100 times in 10 or 30 seconds.

const WINDOW_MILLISECONDS = 30_000;
/** So many writes in a window go through at once, and later ones at most once a pause. */
const BURST = 50;
const PAUSE_MILLISECONDS = 750;

/** What the page needs of its tab. */
export interface BrowserTab {
  /** The present history entry. */
  read(): { state: unknown; hash: string };
  /** May throw. */
  write(how: "push" | "replace", state: string, hash: string): void;
  now(): number;
  later(action: () => void, milliseconds: number): void;
}

export class Address {
  readonly #tab: BrowserTab;
  #times: number[] = [];
  #waiting: [how: "push" | "replace", state: string, hash: string] | undefined;
  #paused = false;

  constructor(tab: BrowserTab) {
    this.#tab = tab;
  }

  replace(state: string, hash: string): void {
    this.#waiting = [this.#waiting?.[0] ?? "replace", state, hash];
    this.#times = this.#times.filter((time) => time > this.#tab.now() - WINDOW_MILLISECONDS);
    if (this.#times.length < BURST) this.flush();
    else this.#flushLater();
  }

  push(state: string, hash: string): void {
    this.flush();
    this.#waiting = ["push", state, hash];
    this.flush();
  }

  /** Writes what is waiting. The page calls this before it goes. */
  flush(): void {
    if (!this.#waiting) return;
    try {
      this.#tab.write(...this.#waiting);
      this.#times.push(this.#tab.now());
      this.#waiting = undefined;
    } catch {
      this.#flushLater();
    }
  }

  /** Back or Forward has left the entry that a waiting write was for. */
  forget(): void {
    this.#waiting = undefined;
  }

  #flushLater(): void {
    if (this.#paused) return;
    this.#paused = true;
    this.#tab.later(() => {
      this.#paused = false;
      this.flush();
    }, PAUSE_MILLISECONDS);
  }
}
