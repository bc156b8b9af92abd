import type { Square } from "../engine/index.ts";
import { clamp, type Size } from "./squares.ts";

/** CSS pixels to a square: too few for a finger, enough, and the most. */
const CRAMPED = 22;
const ROOMY = 32;
const LARGEST = 64;

/** Which part of a board is in sight. Points are in squares: 0,0 is the middle of the first. */
export class Lens {
  /** CSS pixels to a square when the whole board shows. */
  fitted = Infinity;
  /** CSS pixels to a square that the reader asked for. Less than `fitted` has no effect. */
  zoom = 0;
  /** The point in the middle of the view. */
  centre: Square = { x: 0, y: 0 };
  /** The squares in sight, across and down. */
  span: Size = { width: Infinity, height: Infinity };

  get zoomed(): boolean {
    return this.zoom > this.fitted;
  }

  /** Whether zooming is worth a button. */
  get useful(): boolean {
    return this.zoomed || this.fitted < CRAMPED;
  }

  toggle(centre: Square): void {
    this.zoom = this.zoomed ? 0 : ROOMY;
    this.centre = centre;
  }

  magnify(factor: number): void {
    this.zoom = Math.min(LARGEST, Math.max(this.zoom, this.fitted) * factor);
  }

  /** Moves the view so that the point `held` comes to where `under` is now. */
  pan(held: Square, under: Square): void {
    this.centre = { x: this.centre.x + held.x - under.x, y: this.centre.y + held.y - under.y };
  }

  /** Moves the view as little as will keep a point well inside it. */
  follow(point: Square): void {
    const near = (centre: number, at: number, span: number): number =>
      clamp(centre, at - span / 4, at + span / 4);
    const { centre, span } = this;
    this.centre = {
      x: near(centre.x, point.x, span.width),
      y: near(centre.y, point.y, span.height),
    };
  }

  /** Whether any of a square is in sight. */
  shows({ x, y }: Square): boolean {
    const { centre, span } = this;
    const within = (offset: number, seen: number): boolean => Math.abs(offset) < (seen + 1) / 2;
    return !this.zoomed || (within(x - centre.x, span.width) && within(y - centre.y, span.height));
  }
}
