// The search as a tree. Rust keeps the branches around the stack, and does all the counting.
import type { Board, Direction } from "../../engine/index.ts";
import {
  type Branch,
  type Moment,
  type Plan,
  startTrace,
  type Trace,
  type TraceEvent,
} from "../../engine/trace.ts";
import { follow, fromLetters, positionAfter, toLetters } from "../route.ts";
import { oneLine } from "../squares.ts";

/** The most levels above the stone that are drawn. */
export const LEVELS = 24;
/** A search of up to this many steps is drawn whole. */
export const SMALL_STEPS = 100;
/** What a cut saves is counted if plain search would take no more steps than this. */
const QUICK_STEPS = 30_000;

export interface TreeNode {
  /** The throws that lead to it, in letters. */
  route: string;
  direction: Direction | undefined;
  /** Its own record, unless it is a throw that may yet be tried. */
  branch?: Branch;
  /** How it has ended so far. `hidden` only keeps a place in a small tree. */
  event: TraceEvent | "untried" | "hidden";
  onStack?: boolean;
  /** Whether the search is over, and its answer runs through this node. */
  onAnswer?: boolean;
  /** Whether the last step was about it. At the end, that is where the answer ends, or the root. */
  current?: boolean;
  /** Only a finished subtree of a large tree folds. */
  fold?: "closed" | "opening" | "open";
  /** The positions that plain search would try below this cut. */
  saved?: number;
  /** The positions in the levels above it, which are not drawn. */
  above?: number;
  /** The throws that a round of the bounded search allows, on its root. */
  allowed?: number;
  children: TreeNode[];
}

/** One tree for each round. It stays the same object until something changes. */
export interface Forest {
  roots: TreeNode[];
  /** Every node that has a branch, each after its parent. */
  nodes: TreeNode[];
  /** Whether it is small, and so has a place for every node from the start. */
  whole: boolean;
  now: Moment;
}

export const isCut = (event: string): boolean => /^(limit|noBetter|tooFar)$/.test(event);

/** The children of a branch, at a moment when it is on the stack. */
function childrenIn({ branches }: Moment, { step, depth }: Branch): Branch[] {
  return branches.filter((branch) => branch.step > step && branch.depth === depth + 1);
}

/** The nodes of the best route, from its root down as far as the tree is open. */
function answerIn(roots: TreeNode[], { best }: Moment): TreeNode[] {
  const path = best.length > 0 ? roots.slice(-1) : [];
  for (const { direction } of best) {
    const next = path.at(-1)?.children.find((child) => child.direction === direction);
    if (!next) break;
    path.push(next);
  }
  return path;
}

export class Tree {
  #plan: Plan;
  #board: Board;
  #trace: Trace;
  /** Every branch of a small search, each after its parent. */
  #whole: Branch[] | undefined;
  /** The children of each subtree that the reader opened, by its step. Null until they are found. */
  #opened = new Map<number, Branch[] | null>();
  /** What each cut on show saves, by its step. */
  #saved = new Map<number, number | undefined>();
  #finder: Trace | undefined;
  #built: Forest | undefined;

  /** `trace` is the one that the reader moves. */
  constructor(plan: Plan, board: Board, trace: Trace) {
    this.#plan = plan;
    this.#board = board;
    this.#trace = trace;
    const scout = startTrace(plan);
    const momentAt = (step: number): Moment => {
      scout.run("step", step);
      return scout.moment(SMALL_STEPS);
    };
    // A branch has all its children on the step before it is left.
    const unfold = (branch: Branch): Branch[] =>
      branch.end && branch.positions > 0
        ? [branch, ...childrenIn(momentAt(branch.end - 1), branch).flatMap(unfold)]
        : [branch];
    const last = momentAt(SMALL_STEPS);
    if (last.event === "done") this.#whole = last.branches.flatMap(unfold);
    scout.free();
  }

  toggle({ branch, fold }: TreeNode): void {
    if (!branch || !fold) return;
    if (!this.#opened.delete(branch.step)) this.#opened.set(branch.step, null);
    this.#built = undefined;
  }

  /** Finds the children of a subtree that is opening, or else counts what one cut saves. */
  work(now: Moment): boolean {
    const { nodes } = this.at(now);
    const opening = nodes.find(({ fold }) => fold === "opening")?.branch;
    const cut = nodes.find(
      ({ event, branch }) => event === "noBetter" && branch && !this.#saved.has(branch.step),
    );
    if (opening?.end) {
      this.#finder ??= startTrace(this.#plan);
      this.#finder.approach(opening.end - 1, this.#trace);
      if (!this.#finder.run("step", opening.end - 1)) return true;
      this.#opened.set(opening.step, childrenIn(this.#finder.moment(LEVELS), opening));
      this.rest();
    } else if (cut?.branch) this.#saved.set(cut.branch.step, this.#countBelow(cut.route));
    else return false;
    this.#built = undefined;
    return true;
  }

  rest(): void {
    this.#finder?.free();
    this.#finder = undefined;
  }

  #countBelow(route: string): number | undefined {
    const moves = follow(this.#board, fromLetters(route));
    const board = oneLine(positionAfter(this.#board, moves));
    const limit = this.#plan.limit - route.length;
    const plain = startTrace({ ...this.#plan, board, limit, strategy: "plain" });
    while (!plain.run("step", QUICK_STEPS));
    const { event, positions } = plain.moment(0);
    plain.free();
    return event === "done" ? positions - 1 : undefined;
  }

  at(now: Moment): Forest {
    if (this.#built?.now === now) return this.#built;
    const unfold = (branch: Branch): Branch[] => [
      branch,
      ...((branch.end && this.#opened.get(branch.step)) || []).flatMap(unfold),
    ];
    const branches = this.#whole ?? now.branches.flatMap(unfold);
    const top = branches[0].depth;
    const roots: TreeNode[] = [];
    /** The latest node of each depth. */
    const path: TreeNode[] = [];
    const topRoute = toLetters(now.stack.slice(0, top).map(({ direction }) => direction));
    const nodes = branches.map((branch) => {
      const parent = branch.depth > top ? path[branch.depth - 1] : undefined;
      const route = parent ? parent.route + toLetters([branch.direction as Direction]) : topRoute;
      const node = this.#nodeOf(branch, route, parent, now);
      (parent?.children ?? roots).push(node);
      path[branch.depth] = node;
      return node;
    });

    const stack = nodes.filter(({ onStack }) => onStack);
    // The bounded search stops at its first route, so it never tries some throws along that.
    for (const node of nodes) if (!node.branch?.end) this.#addUntried(node);
    const answer = now.event === "done" ? answerIn(roots, now) : [];
    for (const node of answer) node.onAnswer = true;
    const touched = nodes.findLast(({ branch }) => [branch?.step, branch?.end].includes(now.step));
    const current = touched ?? stack.at(-1) ?? answer.at(-1) ?? roots[roots.length - 1];
    current.current = true;
    if (top > 0) {
      const drawn = stack.reduce((sum, node) => sum + (node.branch?.positions ?? 0), 0);
      roots[0].above = now.positions - drawn;
    } else if (this.#plan.strategy === "bounded") {
      // Each round allows one more. A small tree has the later rounds too.
      const round = roots.findLastIndex(({ event }) => event !== "hidden");
      for (const [index, root] of roots.entries()) root.allowed = now.allowance + index - round;
    }
    for (const step of this.#saved.keys()) {
      if (!branches.some((branch) => branch.step === step)) this.#saved.delete(step);
    }
    this.#built = { now, roots, nodes, whole: !!this.#whole };
    return this.#built;
  }

  #nodeOf(branch: Branch, route: string, parent: TreeNode | undefined, now: Moment): TreeNode {
    const { step, end, direction } = branch;
    let event: TreeNode["event"] = branch.event;
    // A small tree knows the future, and must not tell it. A cut comes one step after its throw.
    if (step > now.step) event = parent?.onStack ? "untried" : "hidden";
    else if (step === now.step && isCut(event)) event = direction ? "broke" : "start";

    const onStack = step <= now.step && now.step < (end ?? Infinity) && now.event !== "done";
    const saved = event === "noBetter" ? this.#saved.get(step) : undefined;
    const node = { route, direction, branch, event, onStack, saved, children: [] };
    if (this.#whole || !end || !(event === "broke" || event === "start")) return node;
    const children = this.#opened.get(step);
    return { ...node, fold: children ? "open" : children === null ? "opening" : "closed" };
  }

  #addUntried(node: TreeNode): void {
    if (isCut(node.branch?.event ?? "")) return;
    const event = node.event === "untried" || node.event === "hidden" ? "hidden" : "untried";
    for (const direction of fromLetters(this.#plan.order).slice(node.children.length)) {
      const route = node.route + toLetters([direction]);
      node.children.push({ route, direction, event, children: [] });
    }
  }
}
