// What a mode's view is given, and what it gives back.
import type { ComponentType } from "preact";
import type { Direction, Square } from "../engine/index.ts";
import type { Common, Session } from "../model/session.ts";
import type { Palette } from "../picture/palette.ts";
import type { Text } from "./text.ts";

/** A view reads `state`, and makes moves on `model`. After any input the frame renders it again. */
export interface Props<State = unknown, Model = unknown> {
  state: State & Common;
  model: Model;
  /** Call its `changed` after a move that no click, input or key brought about. */
  session: Session;
  text: Text;
  palette: Palette;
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

export interface View<State = unknown, Model = unknown> {
  /** The parts above and below the board. */
  Above?: ComponentType<Props<State, Model>>;
  Below?: ComponentType<Props<State, Model>>;
  /** For screen readers. Says which keys work: without it the board is a picture, and takes no focus. */
  keys?(props: Props<State, Model>): string;
  /** What is drawn on the board besides its pieces, and on one square of it. */
  drawn?(props: Props<State, Model>, square?: Square): string;
  /** Read out whenever it changes. */
  news?(props: Props<State, Model>): string;

  /** Returns whether it used the key. */
  key?(key: Key, model: Model, session: Session): boolean;
  /** With no stroke of the mode's own, a drag moves the zoomed view. */
  press?(point: Square, model: Model): Stroke | undefined;
}
