// What the session and the model of a mode know of each other.
import type { Board, Direction, Throw, Verdict } from "../engine/index.ts";
import type { Answer } from "./answer.ts";
import type { Figure } from "./figure.ts";
import type { Lens } from "./lens.ts";
import type { Step } from "./modes/step.ts";

export type Changed = ReadonlySet<keyof Figure>;

/** The element's events, without `curling-`, and their details. */
export interface Events {
  change: { board: Board };
  throw: { direction: Direction; throw: Throw; throws: number };
  verdict: { verdict: Verdict };
  /** All but `at` are there only in a search. */
  step: { at: number } & Partial<Step>;
  error: { error: Error & { code: string; line?: number; column?: number } };
}

export type Emit = <Name extends keyof Events>(name: Name, detail: Events[Name]) => void;

/** What every mode works from. */
export interface Shared {
  readonly emit: Emit;
  /** Changes some fields of the figure. */
  write(change: Partial<Figure>): void;
  readonly figure: Figure;
  readonly board: Board;
  readonly answer: Answer;
  readonly lens: Lens;
  /** Whether the reader wants less motion. */
  readonly calm: boolean;
}

/** The least that a mode's snapshot says. */
export interface Place {
  /** The value of the element's `at`. */
  at: number;
  /** The board as it stands there. */
  position: Board;
}

export interface ModeModel<State extends Place> {
  /** Follows the answer and the figure. `changed` names the fields that are new to this model. */
  update(changed: Changed): void;
  snapshot(): State;
  /** Whether it shows the best route, and so wants it searched for beyond the limit too. */
  readonly wantsBest?: boolean;
  /** Lets some milliseconds of animation pass. Returns whether anything moved. */
  tick?(elapsed: number): boolean;
  /** Does one slice of long work. Returns whether there was any. */
  work?(): boolean;
  /** Frees what it holds while nobody is looking. It may be asked to work again. */
  rest?(): void;

  play?(): void;
  pause?(): void;
  reset?(): void;
  throw?(direction: Direction): void;
  showThrow?(number: number): void;
}

export const anyOf = (changed: Changed, ...fields: (keyof Figure)[]): boolean =>
  fields.some((field) => changed.has(field));
