import type { Move } from "../route.ts";
import { clamp } from "../squares.ts";

/** Milliseconds that a move takes at normal speed. */
export function duration(move: Move): number {
  if (move.outcome === "blocked") return 300;
  const squares = Math.abs(move.to.x - move.from.x) + Math.abs(move.to.y - move.from.y);
  return 560 + 130 * Math.sqrt(squares) + (move.outcome === "goal" ? 300 : 0);
}

/** A clock that runs over a list of moves. Time is in throws: 2.5 is halfway through the third. */
export class Playback {
  moves: readonly Move[] = [];
  time = 0;
  /** The whole throw that time is heading for. */
  target = 0;
  playing = false;
  speed = 1;
  #delay = 0;

  /** The throw on show: the running one counts. */
  get at(): number {
    return this.playing ? Math.ceil(this.time) : this.target;
  }

  seek(at: number): void {
    this.time = this.target = clamp(at, 0, this.moves.length);
    this.playing = false;
  }

  /** Finishes the running throw at once, and animates the next or the last one. */
  step(by: 1 | -1): void {
    this.seek(this.at);
    this.target = clamp(this.target + by, 0, this.moves.length);
  }

  play(delay = 0): void {
    if (!this.playing) this.time = this.target < this.moves.length ? this.target : 0;
    this.target = this.moves.length;
    this.playing = this.target > 0;
    this.#delay = delay;
  }

  /** Lets some milliseconds pass, and returns whether there is more to come. */
  tick(elapsed: number): boolean {
    const forward = this.time < this.target;
    const move = this.moves[forward ? Math.floor(this.time) : Math.ceil(this.time) - 1];
    if (!move || this.time === this.target) return false;
    this.#delay -= elapsed;
    if (this.playing && this.#delay > 0) return true;
    const part = (elapsed * this.speed) / duration(move);
    // It rests on each whole throw for a frame, so that a listener can pause there.
    this.time = forward
      ? Math.min(Math.floor(this.time) + 1, this.time + part)
      : Math.max(this.target, this.time - 2 * part);
    this.playing &&= this.time < this.target;
    return true;
  }
}
