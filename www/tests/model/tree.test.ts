// The tree, against a recursive search that shares nothing with it but `step`.

import { expect, test } from "vitest";
import { generate, step } from "../../engine/index.ts";
import { STRATEGIES } from "../../model/figure.ts";
import { fromLetters } from "../../model/route.ts";
import { find } from "../../model/squares.ts";
import { layOut } from "../../picture/tree.ts";
import { caption } from "../../widget/modes/search/sentences.ts";
import { endless, MIDDLE, SMALL } from "../search/card.ts";
import { bench, dice, randomBoard } from "./bench.ts";

/** The tree of each round, as `{ route, event, positions, best, children }`. */
function recurse({ board, figure: { limit, strategy, order }, bound }) {
  let best = Infinity;
  const first = bound?.(find(board, "2"));
  let allowed = Math.min(limit, first < Infinity ? first : 1);
  let again = false;
  const visit = (position, route) => {
    const node = {
      route,
      event: route ? "broke" : "start",
      positions: 1,
      best: Infinity,
      children: [],
    };
    const rest = bound?.(find(position, "2"));
    if (strategy === "bounded" && route.length + rest > allowed) {
      again ||= rest < Infinity;
      return { ...node, event: "tooFar" };
    }
    if (strategy !== "bounded" && route.length === limit) return { ...node, event: "limit" };
    if (strategy === "pruned" && route.length + 1 >= best) return { ...node, event: "noBetter" };
    for (const letter of order) {
      if (strategy === "bounded" && best < Infinity) break;
      const { outcome, board: next } = step(position, fromLetters(letter)[0]);
      const longer = route + letter;
      const leaf = { route: longer, event: outcome, positions: 0, best: Infinity, children: [] };
      if (outcome === "goal") {
        Object.assign(leaf, {
          best: longer.length,
          event: longer.length < best ? "goal" : "notShorter",
        });
        best = Math.min(best, longer.length);
      }
      const child = next ? visit(next, longer) : leaf;
      node.children.push(child);
      node.positions += child.positions;
      node.best = Math.min(node.best, child.best);
    }
    return node;
  };
  const rounds = [visit(board, "")];
  for (; again && best === Infinity && allowed < limit; ) {
    [allowed, again] = [allowed + 1, false];
    rounds.push(visit(board, ""));
  }
  return rounds;
}

/** The positions that the picture accounts for: one for each drawn, and the count of each heap. */
const drawnPositions = (nodes) =>
  nodes.reduce((sum, { event, fold, branch, above = 0, children }) => {
    if (fold === "closed") return sum + branch.positions;
    return (
      sum +
      above +
      Number(/start|broke|limit|noBetter|tooFar/.test(event)) +
      drawnPositions(children)
    );
  }, 0);

const outline = (nodes) => flat(nodes).map(({ route, event }) => `${route} ${event}`);
/** The throws that were tried, each after its parent. */
const flat = (nodes) =>
  nodes.flatMap((node) => (node.event === "untried" ? [] : [node, ...flat(node.children)]));

for (const strategy of STRATEGIES) {
  test(`the ${strategy} tree is that of a recursive search, and its counts add up`, async () => {
    let folds = 0;
    for (let seed = 0; seed < 60; seed++) {
      const roll = dice(seed);
      // Random boards are mostly trivial, so every fourth is made to need a long route.
      const throws = { plain: 5, pruned: 8, bounded: 10 }[strategy];
      const made = seed % 4 === 0 && (await generate({ width: 10, height: 8, throws, seed }));
      const board = made ? made.rows.join("/") : randomBoard(roll, 10);
      const order = ["UDLR", "DRUL", "RLDU", "LURD"][roll(4)];
      const figure = bench({
        board,
        mode: "search",
        tree: "",
        strategy,
        order,
        limit: `${made ? throws + roll(3) - 1 : roll(8)}`,
      });
      const expected = recurse(figure.state);
      for (const at of [roll(30), roll(300), roll(30), Infinity]) {
        figure.model.seek(at);
        while (figure.state.racing) figure.wait(16);
        expect(drawnPositions(figure.state.tree.roots), `seed ${seed}`).toBe(
          figure.state.now.positions,
        );
      }
      for (;;) {
        const nodes = flat(figure.state.tree.roots);
        const index = nodes.findIndex(({ fold }) => fold === "closed");
        if (index < 0) break;
        const { positions, best = Infinity } = nodes[index].branch;
        const truth = flat(expected)[index];
        if (positions !== truth.positions || best !== truth.best)
          expect({ positions, best }).toEqual(truth);
        figure.model.fold(nodes[index]);
        while (figure.model.growTree());
        folds++;
      }
      expect(outline(figure.state.tree.roots), `seed ${seed}`).toEqual(outline(expected));
    }
    expect(folds).toBeGreaterThan(10);
  });
}

test("a cut says how much plain search would have tried there", () => {
  const attributes = { board: MIDDLE, mode: "search", tree: "", at: "30" };
  const figure = bench({ ...attributes, strategy: "pruned" });
  figure.work();
  const plain = flat(recurse(bench(attributes).state));
  const cuts = figure.state.tree.nodes.filter(({ event }) => event === "noBetter");
  expect(cuts.length).toBeGreaterThan(0);
  for (const { route, saved } of cuts)
    expect(saved).toBe(plain.find((node) => node.route === route).positions - 1);
});

test("each round's tree says how many throws it allows", () => {
  for (const board of ["100021/000000/110013/001110", MIDDLE]) {
    const figure = bench({ board, mode: "search", tree: "", strategy: "bounded" });
    const rounds = new Set();
    for (; figure.state.now.event !== "done"; figure.model.step(1)) {
      rounds.add(`≤ ${figure.state.now.allowance}`);
      const shown = figure.state.tree.roots.filter(({ event }) => event !== "hidden");
      expect(shown.map((root) => caption(figure.ui.text, root))).toEqual([...rounds]);
    }
    expect(rounds.size).toBeGreaterThan(1);
  }
});

test("a small tree stays still as it fills in, and tells nothing early", () => {
  for (const strategy of STRATEGIES) {
    const figure = bench({
      board: strategy === "pruned" ? "3201/0000/0010" : SMALL,
      mode: "search",
      tree: "",
      strategy,
    });
    const places = new Map();
    for (; figure.state.now.event !== "done"; figure.model.step(1)) {
      figure.work();
      const { placed, width, height } = layOut(figure.state.tree.roots, (node) =>
        caption(figure.ui.text, node),
      );
      for (const { node, x, y } of placed) {
        const place = `${x} ${y} in ${width} ${height}`;
        const name = node.branch?.step ?? node.route;
        expect(place).toBe(places.get(name) ?? place);
        places.set(name, place);
        expect(node.event === "untried").toBe((node.branch?.step ?? Infinity) > figure.state.at);
      }
      expect(placed.filter(({ node }) => node.onStack)).toHaveLength(
        figure.state.now.stack.length + 1,
      );
      expect(placed.filter(({ node }) => node.current)).toHaveLength(1);
    }
  }
});

test("the bounded search shows all four throws of a position, and ends on its winning node", () => {
  for (const board of ["100021/000000/110013/001110", MIDDLE]) {
    const figure = bench({ board, mode: "search", tree: "", strategy: "bounded", at: "999" });
    const { tree, now } = figure.state;
    const answer = flat(tree.roots).filter(({ onAnswer }) => onAnswer);
    expect(answer.map(({ children }) => children.length)).toEqual([...now.best.map(() => 4), 0]);
    expect(answer.at(-1)).toMatchObject({ event: "goal", current: true });
  }
});

test("millions of steps into a deep search, the tree is still small, and still adds up", () => {
  const figure = bench({
    board: endless(64),
    mode: "search",
    tree: "",
    limit: "none",
    at: "2000000",
  });
  while (figure.state.racing) figure.wait(16);
  const { tree, now } = figure.state;
  expect([now.stack.length > 24, flat(tree.roots).length <= 101]).toEqual([true, true]);
  expect(drawnPositions(tree.roots)).toBe(now.positions);
});
