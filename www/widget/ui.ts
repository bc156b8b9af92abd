// What a mode's view is given, and what it gives back.
import type { Direction, Square } from "../engine/index.ts";
import type { Common } from "../model/session.ts";
import type { Palette } from "../picture/palette.ts";
import type { Binder } from "../ui/controls.ts";
import type { Text } from "./text.ts";

/** All that a control knows. After any input, the frame takes a new snapshot and runs the bindings. */
export interface Ui<State = unknown, Model = unknown> extends Binder {
  state: State & Common;
  actions: {
    /** The moves of the mode. */
    readonly model: Model;
    toggleSearch(): void;
    toggleZoom(): void;
    explore(direction?: Direction): Square;
  };
  text: Text;
  /** For a move that no click, change or key brought about. */
  refresh(): void;
}

export interface Key {
  /** `event.key` in lower case, or `undo` or `redo`. */
  key: string;
  /** Set for an arrow. */
  direction?: Direction | undefined;
  /** Whether the board has the focus, and not one of the controls. */
  onBoard: boolean;
  shift: boolean;
  /** Whether the key is being held down. */
  repeat: boolean;
}

/** From a pointer's press to its release. Points are in squares. */
export interface Stroke {
  move?(points: Square[]): void;
  /** Gets how far the pointer has come, in pixels. */
  end?(dx: number, dy: number): void;
  cancel?(): void;
}

export interface View {
  /** The parts above and below the board. */
  above?: HTMLElement[];
  below?: HTMLElement[];
  /** For screen readers. Says which keys work: without it the board is a picture, and takes no focus. */
  keys?(): string;
  /** What is drawn on the board besides its pieces, and on one square of it. */
  drawn?(square?: Square): string;
  /** Read out whenever it changes. */
  news?(): string;

  /** Returns whether it used the key. */
  key?(key: Key): boolean;
  /** With no stroke of the mode's own, a drag moves the zoomed view. */
  press?(point: Square): Stroke | undefined;
  /** Returns whether anything changed. */
  hover?(): boolean;
  /** Draws what it shows besides the board, in the same frame. */
  draw?(palette: Palette): void;
}
