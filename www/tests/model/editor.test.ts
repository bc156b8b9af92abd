import { expect, test } from "vitest";
import { solve } from "../../engine/index.ts";
import { isBlank, isSize, resize } from "../../model/draft.ts";
import { fromLine, oneLine } from "../../model/squares.ts";
import { answerLines, editNews, reason, remedy } from "../../widget/modes/edit/sentences.ts";
import { bench, dice, randomBoard } from "./bench.ts";

const editor = (board, attributes = {}) => bench({ board, mode: "edit", ...attributes });

/** Makes a stroke through squares, and gives the drawing. */
function drag(figure, ...squares) {
  const [first, ...rest] = squares.map(([x, y]) => ({ x, y }));
  figure.model.press(first);
  figure.model.drag(rest);
  figure.model.lift();
  return figure.state.figure.board;
}

test("a fast stroke has no gaps, spares the pieces and is one step", () => {
  const figure = editor("0020030/0000000");
  expect(drag(figure, [0, 0], [6, 0], [9, 0], [9, 1])).toBe("1121131/0000000");
  expect(figure.events("change")).toHaveLength(1);
  expect(drag(figure, [1, 0], [3, 0])).toBe("1020131/0000000");
  for (const way of ["undo", "undo", "redo"]) figure.model.travel(way);
  expect(figure.state.figure.board).toBe("1121131/0000000");
});

test("the stone and the goal are dragged over blocks, but not onto each other", () => {
  const figure = editor("21103/00000");
  expect(drag(figure, [0, 0], [1, 0], [2, 0], [3, 0], [4, 0])).toBe("01123/00000");
  expect(drag(figure, [4, 0], [2, 0], [0, 4])).toBe("01120/30000");
});

test("a press on a picture of another position only brings the drawing back", () => {
  const stepped = editor("20001/00000/00030", { at: "2" });
  const moving = editor("20001/00000/00030", { autoplay: "" });
  moving.wait(900);
  for (const figure of [stepped, moving]) {
    expect(figure.state.time).toBeGreaterThan(0);
    expect(drag(figure, [3, 2], [1, 2])).toBe("20001/00000/00030");
    expect(figure.state).toMatchObject({ time: 0, playing: false });
    expect(drag(figure, [3, 2], [1, 2])).toBe("20001/00000/03000");
  }
});

test("the replay plays once and returns to the drawing, and again only for a new route", () => {
  const figure = editor("20001/00000/00030", { autoplay: "" });
  figure.wait(10_000);
  expect(figure.events("throw")).toHaveLength(2);
  expect(figure.state).toMatchObject({ at: 0, time: 0, playing: false });
  drag(figure, [0, 2]);
  expect(figure.state.playing).toBe(false);
  drag(figure, [2, 0]);
  expect(figure.state.playing).toBe(true);
});

test("Undo outlives a visit to another mode, but never leads to another drawing", () => {
  const figure = editor("20001/00000/00030");
  drag(figure, [1, 1]);
  figure.set({ mode: "play" });
  figure.set({ mode: "edit" });
  figure.model.travel("undo");
  expect(figure.state.figure.board).toBe("20001/00000/00030");
  expect(editNews(figure.ui)).toBe("Undo. 2 throws.");
  figure.set({ board: "203" });
  expect(figure.state).toMatchObject({ canUndo: false, canRedo: false });
});

test("a size that is typed a digit at a time cuts nothing off, and is one step", () => {
  const figure = editor("20001/00000/00030");
  for (const width of [1, 12, 1, 6]) figure.model.resize({ width, height: 3 });
  expect(figure.state.figure.board).toBe("200010/000000/000300");
  figure.model.travel("undo");
  expect(figure.state).toMatchObject({ canUndo: false, board: { width: 5 } });
});

test("a blank board invites a first block", () => {
  const figure = editor("2000/0003");
  expect([answerLines(figure.ui)[0], figure.state.advice]).toEqual([
    "Add a first block",
    undefined,
  ]);
  expect(answerLines(editor("2003").ui)[0]).toBe("1 throw");
});

test("a board set in mid-stroke is not painted over", () => {
  const figure = editor("20000/00003");
  figure.model.press({ x: 1, y: 0 });
  figure.set({ board: "30000/00002" });
  figure.model.drag([{ x: 3, y: 0 }]);
  figure.model.lift();
  expect([figure.state.figure.board, figure.events("change")]).toEqual(["30000/00002", []]);
});

test("zoomed, a stroke changes only what is in sight", () => {
  const figure = editor("0000000000/2000000003");
  Object.assign(figure.session.lens, {
    fitted: 5,
    zoom: 32,
    centre: { x: 4, y: 0.5 },
    span: { width: 3, height: 2 },
  });
  expect(drag(figure, [4, 0], [9, 0], [0, 0])).toBe("0001110000/2000000003");
});

test("resizing keeps what fits, and both pieces", () => {
  const sized = (line, width, height) => oneLine(resize(fromLine(line), { width, height }));
  expect(sized("1000/0102/0003", 5, 3)).toBe("10000/01020/00030");
  expect(sized("10000/01020/00030", 5, 2)).toBe("10000/01320");
  expect(sized("10000/01320", 1, 2)).toBe("3/2");
  for (const width of [0, 1, 1.5, 65, Number.NaN]) expect(isSize({ width, height: 1 })).toBe(false);
});

test("each kind of failure has its sentence", () => {
  for (const [board, limit, said] of [
    ["010/121/013", "10", "The stone cannot move."],
    ["200/013", "10", "Every possible throw falls off."],
    [
      "2010/0003",
      "10",
      "The stone never stops in a clear line with the goal. Dots show where it can stop.",
    ],
    ["20113", "2", "Dots show where the stone can stop with a throw to spare."],
  ]) {
    expect(reason(editor(board, { limit }).ui)).toContain(said);
  }
});

test("a tap on a mend applies it, and Undo takes it back", () => {
  const figure = editor("20000/00000/01030", { autoplay: "" });
  expect(figure.marks("slot")).toMatchObject([{ at: { x: 4, y: 0 }, text: "2" }]);
  expect(drag(figure, [4, 0])).toBe("20001/00000/01030");
  expect(figure.state).toMatchObject({ playing: true, advice: undefined });
  figure.model.travel("undo");
  expect(remedy(figure.ui)).toMatch(/^One square would mend it/);
});

test("advice shows with every tool, and can be taken after the route has played", () => {
  const figure = editor("20113", { limit: "2" });
  for (const tool of ["1", "2", "3"]) {
    figure.model.tool = tool;
    expect(figure.marks("slot").length).toBeGreaterThan(0);
  }
  figure.model.replay.seek(Infinity);
  figure.model.mend();
  expect(solve(figure.state.board, { limit: 2 }).status).toBe("solved");
});

test("advice stays out of a stroke", () => {
  const figure = editor("20000/00000/01030");
  figure.model.press({ x: 1, y: 1 });
  expect([figure.marks("slot"), figure.marks("tint"), figure.session.work()]).toEqual([
    [],
    [],
    false,
  ]);
});

test("one press mends any drawing that has a block", () => {
  let several = 0;
  for (let seed = 0; seed < 300; seed++) {
    const drawn = fromLine(randomBoard(dice(seed), 9));
    if (isBlank(drawn)) continue;
    const figure = editor(oneLine(drawn));
    figure.work();
    if (figure.state.advice?.offer.length > 1 && !figure.state.advice.goal) {
      several++;
      expect(remedy(figure.ui)).toMatch(
        /^No single square would mend it within the limit\. The \d+ marked/,
      );
    }
    figure.model.mend();
    expect(solve(figure.state.board).status, `seed ${seed}`).toBe("solved");
  }
  expect(several).toBeGreaterThan(3);
});

const RINK =
  "00000000110/00001002100/10000110000/00000000000/00010000001/00000001003/01100000000/00010000001";
const turnsOf = ({ moves }) =>
  moves.filter((move, at) => at > 0 && move.direction !== moves[at - 1].direction).length;

test("signs tell changes apart, and one more throw for a block in the way is only a dot", () => {
  const figure = editor(RINK, { "what-if": "" });
  figure.work();
  const tags = figure.marks("tag");
  expect(new Set(tags.map(({ text }) => text[0]))).toEqual(new Set("+−×"));
  expect(figure.marks("dot").length).toBeGreaterThan(0);
  expect(tags.length + figure.marks("dot").length).toBe(figure.state.advice.changes.length);
});

test("Make it harder needs no map, and lengthens the route until it says that it cannot", () => {
  const figure = editor(RINK);
  for (let before = 0; figure.state.harder !== "none"; figure.work()) {
    expect(figure.state.moves.length).toBeGreaterThan(before);
    before = figure.state.moves.length;
    figure.model.makeHarder();
  }
  expect(figure.state.moves.length).toBe(10);
  expect(remedy(figure.ui)).toBe(
    "No small change was found that makes it harder within the limit.",
  );
});

test("from a sparse board, Make it harder turns the route", () => {
  for (const board of [
    "000000000/000000000/020000010/000000000/000000000/000000300/000000000",
    "000000010/000300000/000000000/000000000/000000020/000000000/000000000",
    "000000000/000000000/000000000/020000030/000000000/000000000/000000000",
  ]) {
    const figure = editor(board);
    while (figure.state.moves.length < 8 && figure.state.harder !== "none") {
      figure.model.makeHarder();
      figure.work();
    }
    expect(turnsOf(figure.state), board).toBeGreaterThanOrEqual(4);
  }
});

test("'no single square' names the limit, since one may do beyond it", () => {
  const said = (board, attributes) => {
    const figure = editor(board, attributes);
    figure.work();
    return remedy(figure.ui);
  };
  const open = "20000/00000/01030";
  expect(said(open, { limit: "1" })).toMatch(/^No single square would mend it within the limit/);
  expect(said(open, { limit: "none" })).toMatch(/^One square would mend it\. A dashed/);
});

test("a mend does not hide the dot of a stop on its square", () => {
  const figure = editor("20010/00000/00000/03000");
  expect(figure.marks("slot")).toMatchObject([{ at: { x: 2, y: 0 } }]);
  expect(figure.marks("dot").map(({ at }) => at)).toContainEqual({ x: 2, y: -0.33 });
});
