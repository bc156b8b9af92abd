import type { Board, Square } from "../../engine/index.ts";
import { SLICES_A_SECOND } from "../../engine/slices.ts";
import { type Change, whatIfSlices } from "../../engine/what-if.ts";
import { mend, type WhyNot, whyNot } from "../../engine/why-not.ts";
import type { Answer } from "../answer.ts";
import { isBlank, place, toggle } from "../draft.ts";
import type { Shared } from "../mode.ts";
import { find, GOAL, STONE } from "../squares.ts";

const ORDINARY_SQUARES = 400;
const MOST_SLICES = 10 * SLICES_A_SECOND;

/** What one changed square would do: to mend a board with no route, or to vary one that has. */
export interface Advice {
  /** The board's own throws, or 0 with no route within the limit. */
  throws: number;
  /** Why there is none. */
  why?: WhyNot;
  /** Those settled so far. */
  changes: readonly Change[];
  status: "working" | "done" | "stopped";
  /** With no route, the squares to change together that give it one. */
  offer?: readonly Square[];
  /** Where the offer also moves the goal, when no blocks can mend the board. */
  goal?: Square;
}

/** The drawing once the offer is taken. */
export const advised = (board: Board, { offer = [], goal }: Advice): Board =>
  offer.reduce(toggle, goal ? place(board, goal, GOAL) : board);

/** The one square that gives the longest route or, once it is known that none will do, several. */
function mendOf(board: Board, limit: number, advice: Advice): Pick<Advice, "offer" | "goal"> {
  const [longest] = advice.changes.toSorted((a, b) => (b.throws ?? 0) - (a.throws ?? 0));
  if (longest) return { offer: [longest] };
  if (advice.status === "working") return {};
  const offer = mend(board, limit);
  if (offer) return { offer };
  // A goal in a corner may be out of any route's reach. In the stone's row it never is.
  const goal = { x: find(board, GOAL).x, y: find(board, STONE).y };
  const rest = mend(place(board, goal, GOAL), limit);
  return { offer: rest, goal: rest && goal };
}

/** Works out the advice on the drawing, a slice at a time. */
export class Adviser {
  #shared: Shared;
  /** The answer that the advice belongs to. A new board or limit has a new one. */
  #about: Answer | undefined;
  #advice: Advice | undefined;
  #job: ReturnType<typeof whatIfSlices> | undefined;
  #slices = 0;
  /** The limit that the reason holds for. */
  #limit = 0;

  constructor(shared: Shared) {
    this.#shared = shared;
  }

  advice(): Advice | undefined {
    return this.#about === this.#shared.answer ? this.#advice : undefined;
  }

  /** Follows the drawing and its verdict. Returns whether new advice began. */
  update(): boolean {
    const { answer, board, figure } = this.#shared;
    const { verdict, best } = answer;
    const throws = verdict?.status === "solved" ? verdict.throws : 0;
    const hasNone = verdict && verdict.status !== "unfinished" && !isBlank(board);
    const wanted = throws > 0 ? figure.whatIf : hasNone;
    const known = this.advice();
    if (!wanted || !known) this.rest();
    this.#about = wanted ? answer : undefined;
    if (!wanted) return false;

    // Once the board is proved impossible, the reason holds whatever the limit.
    const limit = best.status === "impossible" ? Infinity : figure.limit;
    if (known && limit === this.#limit) return false;
    this.#limit = limit;
    const why = throws > 0 ? undefined : whyNot(board, limit);
    this.#advice = { throws, changes: [], status: "working", ...known, why };
    if (known) return false;
    this.#slices = 0;
    // An ordinary board is done in this one slice, so its advice appears whole.
    if (answer.glanced && board.width * board.height <= ORDINARY_SQUARES) this.work();
    return true;
  }

  work(): boolean {
    const advice = this.advice();
    if (advice?.status !== "working") return false;
    const { board, figure } = this.#shared;
    this.#job ??= whatIfSlices(board, figure.limit);
    const slice = this.#job.next().value ?? { changes: [], done: true };
    // A job that rested starts afresh, so it may know less than the one before.
    const changes = slice.changes.length < advice.changes.length ? advice.changes : slice.changes;
    const status = slice.done ? "done" : ++this.#slices > MOST_SLICES ? "stopped" : "working";

    this.#advice = { ...advice, changes, status };
    if (advice.why) Object.assign(this.#advice, mendOf(board, figure.limit, this.#advice));
    if (status !== "working") this.rest();
    return true;
  }

  rest(): void {
    this.#job?.return(undefined);
    this.#job = undefined;
  }
}
