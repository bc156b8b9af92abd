// What a mode gives to its figure. After input or a method call, the figure refreshes itself.
import type { Board, Direction, Square } from "../../engine/index.ts";
import type { Scene } from "../render/scene.ts";
import type { Settings } from "./settings.ts";

/** From a pointer's press to its release. */
export interface Stroke {
  move?(points: Square[], event: PointerEvent): void;
  end?(event: PointerEvent): void;
  cancel?(): void;
}

export interface Key {
  /** `event.key` in lower case, or `undo` or `redo`. */
  key: string;
  /** Set for an arrow. */
  direction?: Direction | undefined;
  /** Whether the board has the focus, and not one of the controls. */
  onBoard: boolean;
}

export interface Mode {
  /** The parts above and below the board. */
  above?: HTMLElement[];
  below?: HTMLElement[];
  /** Says which keys work. Without it the board is a picture, and takes no focus. */
  keys?(): string;

  /** Called with every setting at first, and then with those that were set. */
  update(changed: ReadonlySet<keyof Settings>): void;
  scene(): Scene;
  /** The board as it stands, for screen readers. */
  position(): Board;
  /** The value of the element's `at`. */
  at(): number;
  /** Called each frame while on screen, until it returns false. `refresh` starts it again. */
  tick?(elapsed: number): boolean;
  /** Whether it shows the best route, and so wants it searched for beyond the limit too. */
  wantsBest?(): boolean;
  /** Frees what it holds, when replaced or removed from the page. It may be attached again. */
  release?(): void;

  /** Returns whether it used the key. */
  key?(key: Key): boolean;
  press?(point: Square, event: PointerEvent): Stroke | undefined;
  hover?(): void;

  play?(): void;
  pause?(): void;
  reset?(): void;
  throw?(direction: Direction): void;
}
