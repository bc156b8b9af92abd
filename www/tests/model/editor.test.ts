import { expect, test } from "vitest";
import { solve } from "../../engine/index.ts";
import { clear, resize } from "../../model/draft.ts";
import { fromLine, oneLine } from "../../model/squares.ts";
import { reason, remedy } from "../../widget/modes/edit/sentences.ts";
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

test("an edit acts on the drawing, wherever the replay shows the stone", () => {
  for (const tool of ["1", "3"]) {
    const ended = editor("20001/00000/00030", { at: "2" });
    ended.model.tool = tool;
    expect(drag(ended, [3, 2], [1, 2])).toBe("20001/00000/03000");
  }
  expect(drag(editor("20001/00000/00030", { at: "1" }), [3, 0])).toBe("20011/00000/00030");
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
  const sized = (line, width, height) => oneLine(resize(fromLine(line), width, height));
  expect(sized("1000/0102/0003", 5, Number.NaN)).toBe("10000/01020/00030");
  expect(sized("10000/01020/00030", 5, 2)).toBe("10000/01320");
  expect(sized("10000/01320", 1, 2)).toBe("3/2");
  expect(sized("3/2", 1, 0)).toBe("3/2");
  expect(sized("3/2", 500, 2)).toHaveLength(129);
});

test("each kind of failure has its sentence", () => {
  for (const [board, limit, said] of [
    ["010/121/013", "10", "The stone cannot move."],
    ["200/003", "10", "Every possible throw falls off."],
    [
      "2010/0003",
      "10",
      "The stone never stops in a clear line with the goal. Dots show where it can stop.",
    ],
    ["20113", "2", "Dots show where the stone can stop with a throw to spare."],
  ]) {
    expect(reason(editor(board, { limit }).ui)).toBe(said);
  }
});

test("a tap on a mend applies it, with the block or the eraser, and Undo takes it back", () => {
  for (const tool of ["1", "0"]) {
    const figure = editor("20000/00000/00030", { autoplay: "" });
    figure.model.tool = tool;
    expect(figure.marks("slot")).toMatchObject([{ at: { x: 4, y: 0 }, text: "2" }]);
    expect(drag(figure, [4, 0])).toBe("20001/00000/00030");
    expect(figure.state).toMatchObject({ playing: true, advice: undefined });
    figure.model.travel("undo");
    expect(remedy(figure.ui)).toMatch(/^One square would mend it/);
  }
});

test("advice stays out of a stroke", () => {
  const figure = editor("20000/00000/00030");
  figure.model.press({ x: 1, y: 1 });
  expect([figure.marks("slot"), figure.marks("tint"), figure.session.work()]).toEqual([
    [],
    [],
    false,
  ]);
});

test("one press mends any drawing, cleared or not", () => {
  let several = 0;
  for (let seed = 0; seed < 300; seed++) {
    const drawn = fromLine(randomBoard(dice(seed), 9));
    const figure = editor(oneLine(seed % 3 ? drawn : clear(drawn)));
    figure.work();
    if (figure.state.advice?.offer.length > 1 && !figure.state.advice.goal) {
      several++;
      expect(remedy(figure.ui)).toMatch(
        /^No single square would mend it within the limit\. The \d+ marked/,
      );
    }
    figure.model.takeAdvice();
    expect(solve(figure.state.board).status, `seed ${seed}`).toBe("solved");
  }
  expect(several).toBeGreaterThan(3);
});

test("Make it harder lengthens the route until no square does, and signs tell changes apart", () => {
  const figure = editor(
    "00000000110/00001002100/10000110000/00000000000/00010000001/00000001003/01100000000/00010000001",
    { "what-if": "", autoplay: "" },
  );
  figure.work();
  expect(new Set(figure.marks("tag").map(({ text }) => text[0]))).toEqual(new Set("+−×"));
  const lengths = [figure.state.moves.length];
  while (figure.state.advice.offer) {
    figure.model.takeAdvice();
    figure.work();
    expect(figure.state.playing).toBe(false);
    expect(figure.state.moves.length).toBeGreaterThan(lengths.at(-1));
    lengths.push(figure.state.moves.length);
  }
  expect(lengths.slice(0, 2)).toEqual([6, 8]);
  expect(remedy(figure.ui)).toMatch(/No single square makes it harder within the limit\.$/);
});

test("'no single square' names the limit, since one may do beyond it", () => {
  const said = (board, attributes) => {
    const figure = editor(board, attributes);
    figure.work();
    return remedy(figure.ui);
  };
  const open = "20000/00000/00030";
  expect(said(open, { limit: "1" })).toMatch(/^No single square would mend it within the limit/);
  expect(said(open, { limit: "none" })).toMatch(/^One square would mend it\. The number/);
  expect(said("23", { limit: "none", "what-if": "" })).toMatch(/makes it harder\.$/);
});

test("a mend does not hide the dot of a stop on its square", () => {
  const figure = editor("20010/00000/00000/03000");
  expect(figure.marks("slot")).toMatchObject([{ at: { x: 2, y: 0 } }]);
  expect(figure.marks("dot").map(({ at }) => at)).toContainEqual({ x: 2, y: -0.33 });
});
