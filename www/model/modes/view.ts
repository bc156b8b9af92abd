import { anyOf, type Changed, type ModeModel, type Place, type Shared } from "../mode.ts";
import { follow, fromLetters, type Move, positionAfter } from "../route.ts";

export interface ViewState extends Place {
  mode: "view";
  moves: readonly Move[];
}

/** A still figure. It shows a route only when the author gives `route` or `at`. */
export class View implements ModeModel<ViewState> {
  #shared: Shared;
  #moves: Move[] = [];
  #at = 0;

  constructor(shared: Shared) {
    this.#shared = shared;
  }

  get wantsBest(): boolean {
    const { route, at } = this.#shared.figure;
    return !route && at !== null;
  }

  update(changed: Changed): void {
    const { figure, board, answer } = this.#shared;
    this.#moves = follow(board, this.wantsBest ? answer.best.route : fromLetters(figure.route));
    if (anyOf(changed, "board", "route", "at")) this.#at = figure.at ?? 0;
  }

  reset(): void {
    this.#at = 0;
  }

  snapshot(): ViewState {
    const moves = this.#moves;
    const at = Math.min(this.#at, moves.length);
    const position = positionAfter(this.#shared.board, moves.slice(0, at));
    return { mode: "view", at, position, moves };
  }
}
