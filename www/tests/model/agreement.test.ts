// Whatever is done to a figure, its board, its card and its controls tell one story.

import { expect, test } from "vitest";
import { solve } from "../../engine/index.ts";
import { MODES, STRATEGIES } from "../../model/figure.ts";
import { countThrows, follow, positionAfter } from "../../model/route.ts";
import { DIRECTIONS, find, oneLine, STONE } from "../../model/squares.ts";
import { sceneOf } from "../../picture/scenes/index.ts";
import { verdictLines } from "../../widget/describe.ts";
import { reason, remedy } from "../../widget/modes/edit/sentences.ts";
import { score, standing } from "../../widget/modes/play/sentences.ts";
import { bench, dice, randomBoard } from "./bench.ts";

function movesOf(figure, roll) {
  const { model, session, state } = figure;
  const pick = (list) => list[roll(list.length)];
  const point = () => ({ x: roll(state.board.width + 2) - 1, y: roll(state.board.height + 2) - 1 });
  const player = model.replay ?? model;
  const common = [
    () => figure.set({ board: randomBoard(roll) }),
    () => figure.set({ mode: pick(MODES) }),
    () => figure.set({ limit: pick([0, 1, 2, 4, 10, Infinity]) }),
    () => figure.set({ at: pick([null, roll(12)]) }),
    () => figure.set({ route: pick(["", "RD", "ULLDR"]), autoplay: !roll(2) }),
    () => figure.set({ strategy: pick(STRATEGIES), order: pick(["UDLR", "DRUL"]), tree: !roll(2) }),
    () => figure.set({ spoilers: pick(["auto", "none"]), whatIf: !roll(2) }),
    () => figure.wait(roll(1500)),
    () => session.work(),
    () => session.rest(),
    () => pick([model.play, model.pause, model.reset])?.call(model),
  ];
  const stepping = [
    () => player.step(pick([1, 1, -1])),
    () => player.seek(roll(9)),
    () => player.toggle(),
  ];
  const own = {
    view: [],
    replay: stepping,
    play: [
      ...DIRECTIONS.map((direction) => () => model.throw(direction)),
      ...[model.undo, model.hint, model.toggleRoute].map((move) => () => move.call(model)),
    ],
    edit: [
      ...stepping,
      () => model.press(point()),
      () => model.drag([point(), point()]),
      ...[model.lift, model.lift, model.cancel, model.mend, model.makeHarder].map(
        (move) => () => move.call(model),
      ),
      () => model.resize({ width: 2 + roll(6), height: 1 + roll(6) }),
      () => model.travel(pick(["undo", "redo"])),
      () => Object.assign(model, { tool: pick(["1", "2", "3"]) }),
    ],
    search: [...stepping, () => model.skip(), () => model.findGoal(), () => model.seek(Infinity)],
  }[state.mode];
  return roll(3) && own.length > 0 ? pick(own) : pick(common);
}

const blocks = (board) => oneLine(board).replaceAll("2", "0");

function check(figure) {
  // Without motion every picture is of a whole step, and so can be compared.
  figure.session.calm = true;
  const { state, ui } = figure;
  const scene = sceneOf(state);
  figure.session.calm = false;
  const facts = [];
  const same = (name, shown, told) =>
    shown === told || facts.push(`${name}: ${shown}, but ${told}`);
  const count = (kind) => scene.marks.filter((mark) => mark.kind === kind).length;

  const moves = state.mode === "search" ? state.now.stack : state.moves;
  const played = state.mode === "search" ? moves : moves.slice(0, state.time ?? state.at);
  const position = positionAfter(state.board, played);
  same("blocks", blocks(scene.board), blocks(position));
  same(
    "position",
    oneLine(state.position),
    oneLine(state.mode === "edit" ? state.board : position),
  );
  const legal = follow(
    state.board,
    moves.map(({ direction }) => direction),
  );
  same(
    "throws",
    legal.map(({ outcome }) => outcome).join(),
    moves.map(({ outcome }) => outcome).join(),
  );
  const ending = state.mode === "search" ? state.now.last : played.at(-1);
  if (!["fell", "goal"].includes(ending?.outcome)) {
    const { x, y } = scene.marks.find(({ kind }) => kind === "stone").at;
    same(
      "stone",
      JSON.stringify({ x: Math.round(x), y: Math.round(y) }),
      JSON.stringify(find(position, STONE)),
    );
  }

  const truth = solve(state.board, { limit: Infinity });
  if (state.mode === "play") {
    same("score", parseInt(score(ui)[0], 10), state.revealed ? truth.throws : countThrows(played));
    if (!state.revealed) same("at", state.at, countThrows(played));
    if (state.secret) same("secret", score(ui)[1] + count("dotted"), "0");
    if (state.hint)
      same(
        "hint",
        /^Throw/.test(standing(ui)),
        scene.marks.some(({ tone }) => tone === "pen"),
      );
  } else if (state.mode === "search") {
    const standing = scene.marks.filter(
      ({ kind, at }) => kind === "label" && scene.board.rows[at.y][at.x] !== "0",
    );
    same("bounds on blocks", standing.length, 0);
    same("slider", state.heading <= state.furthest || !state.ends, true);
  } else if (state.mode !== "view") {
    same("slider", state.at >= 0 && state.at <= moves.length, true);
    if (!state.authored) same("chips", moves.length, truth.throws ?? 0);
    if (!state.authored)
      same("headline", verdictLines(ui)[0].match(/\d+/)?.[0], truth.throws?.toString());
  }
  if (state.mode === "edit" && state.time === 0) {
    const promised = remedy(ui)
      .replace(/^One/, "1")
      .match(/(\d+) (squares? would|marked)/)?.[1];
    same("mends", count("slot"), Number(promised ?? 0));
    if (/Dots/.test(reason(ui))) same("dots", count("dot") > 0, true);
  }
  return facts;
}

test("any sequence of moves leaves board, card and controls in agreement", () => {
  for (let seed = 0; seed < 150; seed++) {
    const roll = dice(seed);
    const figure = bench({ board: randomBoard(roll), mode: MODES[seed % MODES.length] });
    for (let turn = 0; turn < 80; turn++) {
      const move = movesOf(figure, roll);
      move();
      const facts = check(figure);
      if (facts.length > 0) expect(facts, `seed ${seed}, turn ${turn}: ${move}`).toEqual([]);
    }
    expect(check(figure)).toEqual([]);
  }
});
