import { expect, test } from "vitest";
import { readBackup, writeBackup } from "../../../app/studio/state/backup.ts";
import { examples } from "../../../app/studio/state/examples.ts";
import { readPasted } from "../../../app/studio/state/pasted.ts";
import { World } from "./world.ts";

const [BLANK, A, B, C] = ["20003", "21003", "21103", "21113"];

function drawn(...boards) {
  const world = new World();
  const tab = world.open(`#board=${BLANK}`);
  for (const board of boards) {
    tab.draw(board);
    world.pass();
  }
  return { world, tab };
}

test("a drawing is one tile, with a version for each visit that changed it", () => {
  const { world, tab } = drawn(A, B);
  tab.reload();
  tab.reload();
  expect(world.tiles()).toEqual([[B]]);
  tab.draw(C);
  expect(world.tiles()).toEqual([[C, B]]);
  tab.undo();
  expect(world.tiles()).toEqual([[B]]);
});

test("what a second tab shows stays saved when the first draws on", () => {
  const { world, tab } = drawn(A);
  const second = world.open();
  tab.draw(B);
  world.pass();
  expect([second.figure.board, second.studio.saving]).toEqual([A, "saved"]);
  expect(world.tiles()).toEqual([[B, A]]);
});

test("a deleted drawing does not come back with Back, but an edit saves it anew", () => {
  const { world, tab } = drawn(A);
  tab.studio.open({ board: C }, { kind: "example" });
  world.shelf.delete(world.shelf.load().drawings[0].id);
  tab.go(-1);
  expect([tab.figure.board, tab.studio.saving, world.tiles()]).toEqual([A, "deleted", []]);
  tab.draw(B);
  expect([tab.studio.saving, world.tiles()]).toEqual(["saved", [[B]]]);
});

test("undoing a deletion brings back the name, the versions and their dates", () => {
  const { world, tab } = drawn(A);
  tab.reload();
  tab.draw(B);
  world.shelf.rename(tab.studio.visit.origin.drawing, "Mine");
  const before = world.shelf.load();
  const deleted = world.shelf.delete(before.drawings[0].id);
  world.pass();
  world.shelf.restore([deleted]);
  world.pass();
  expect(world.shelf.load()).toEqual(before);
});

test("Undo belongs to one drawing, and never changes another", () => {
  const { world, tab } = drawn(A, B);
  const name = (text) => tab.studio.rename(tab.studio.visit.origin.drawing, text);
  name("First");
  tab.studio.open({ board: BLANK }, { kind: "blank" });
  tab.draw("20103");
  tab.draw("20113");
  name("Second");
  for (let press = 0; press < 4; press++) tab.undo();
  expect(tab.figure.board).toBe(BLANK);
  tab.draw("20013");
  const stored = world.shelf
    .load()
    .drawings.map(({ name, versions }) => [name, versions.map(({ board }) => board)]);
  expect(Object.fromEntries(stored)).toMatchObject({
    First: [B],
    Second: expect.arrayContaining(["20013", "20113"]),
  });
});

test("the version before a change that discards squares is kept, once for a run of them", () => {
  const { world, tab } = drawn("211111013");
  for (const width of [5, 4, 2]) tab.act((editor) => editor.resize({ width, height: 1 }));
  tab.reload();
  expect(world.tiles()).toEqual([["23", "211111013"]]);
  tab.draw(C);
  tab.draw(BLANK);
  expect(world.tiles()).toEqual([[BLANK, C, "23", "211111013"]]);
});

test("a stroke that is called off makes no drawing", () => {
  const { world, tab } = drawn();
  tab.act((editor) => editor.press({ x: 1, y: 0 }));
  tab.act((editor) => editor.cancel());
  expect([world.tiles(), tab.studio.visit.origin.kind]).toEqual([[], "link"]);
});

test("a name given in a stale tab does not bring a deleted drawing back", () => {
  const { world, tab } = drawn(A);
  const { drawing } = tab.studio.visit.origin;
  world.shelf.delete(drawing);
  tab.studio.rename(drawing, "Ghost");
  world.pass();
  expect([tab.studio.saving, world.tiles()]).toEqual(["deleted", []]);
});

test("marks on a board of a list are there after a look at another row, Back and a reload", () => {
  const { tab } = drawn();
  tab.paste(A, B);
  tab.studio.session.write({ marks: "1,0" });
  tab.studio.pickRow(1);
  expect(tab.figure.marks).toBe("");
  tab.studio.open({ board: C }, { kind: "example" });
  tab.go(-1);
  tab.reload();
  tab.studio.pickRow(0);
  expect(tab.figure.marks).toBe("1,0");
});

test("marks that a smaller board leaves outside are not stored, and Undo brings them back", () => {
  const { world, tab } = drawn(A);
  tab.studio.session.write({ marks: "0,0 4,0" });
  tab.act((editor) => editor.resize({ width: 3, height: 1 }));
  expect(world.shelf.load()).toMatchObject({
    unreadable: 0,
    drawings: [{ versions: [{ marks: "0,0" }, { marks: "0,0 4,0" }] }],
  });
  tab.undo();
  expect(tab.figure.marks).toBe("0,0 4,0");
});

test("a file of many versions is restored with one look through storage", () => {
  const world = new World();
  const versions = Array.from({ length: 300 }, (_, saved) => ({
    board: A,
    limit: saved,
    axes: null,
    marks: "",
    drawing: "d",
    saved,
  }));
  const { key } = world.store;
  let looks = 0;
  world.store.key = (index) => ++looks && key(index);
  for (const _ of ["new", "again"]) world.shelf.restore([{ id: "d", name: "", versions }]);
  expect([world.records().length, looks]).toEqual([300, 300]);
});

test("a puzzle's answer is a secret until it is won or asked for, through a reload too", () => {
  const tab = new World().open(`#board=${BLANK}&mode=play`);
  tab.reload();
  expect(tab.studio.visit.isSecret).toBe(true);
  tab.act((game) => game.throw("right"));
  tab.reload();
  expect([tab.studio.visit.isSecret, tab.studio.session.snapshot().at]).toEqual([false, 1]);
});

test("a game and a search's step outlive a visit to Draw and a reload", () => {
  const tab = new World().open("#board=20001/00000/00030&mode=play");
  const atIn = (mode) => {
    tab.studio.setTab(mode);
    return tab.studio.session.snapshot().at;
  };
  tab.act((game) => game.throw("right"));
  atIn("search");
  tab.act((search) => search.jumpTo(5));
  expect(["edit", "play", "search"].map(atIn)).toEqual([0, 1, 5]);
  tab.reload();
  expect(["search", "edit", "play", "search"].map(atIn)).toEqual([5, 0, 1, 5]);
});

test("full storage costs no older drawing, and saving resumes when there is room", () => {
  const { world, tab } = drawn(A);
  world.isFull = true;
  tab.draw(B);
  tab.reload();
  expect([tab.figure.board, tab.studio.saving, world.tiles()]).toEqual([B, "refused", [[A]]]);
  world.isFull = false;
  world.pass();
  expect([tab.studio.saving, world.tiles()]).toEqual(["saved", [[B, A]]]);
});

test("after Undo is held down, a reload opens the board on show", () => {
  const { world, tab } = drawn(...Array.from({ length: 400 }, (_, index) => [A, B, C][index % 3]));
  for (let press = 0; press < 398; press++) {
    tab.undo();
    world.pass(30);
  }
  tab.reload();
  expect([tab.figure.board, tab.refusals]).toEqual([B, 0]);
});

const ELEVEN = `20${"1".repeat(10)}3`;

test("a limit that came with an example or a link stays with that board", async () => {
  const tab = new World().open("#board=203&limit=0");
  tab.paste("203", ELEVEN);
  expect(await tab.answers()).toBe("1 -1");
  const { board, limit } = examples.find(({ id }) => id === "marathon");
  tab.studio.open({ board, limit }, { kind: "example" });
  tab.paste("203", ELEVEN, { board: ELEVEN, limit: 11 });
  expect([await tab.answers(), tab.studio.batch.limit]).toEqual(["1 -1 11", undefined]);
  tab.studio.pickRow(2);
  tab.studio.open({ board: BLANK }, { kind: "blank" });
  expect(tab.figure.limit).toBe(10);
});

test("a limit set by hand holds for the list and for what is pasted next", async () => {
  const { tab } = drawn();
  tab.paste("203", ELEVEN);
  tab.studio.session.write({ limit: Infinity });
  expect([await tab.answers(), tab.studio.batch.limit]).toEqual(["1 11", Infinity]);
  tab.reload();
  tab.paste(ELEVEN, "203");
  expect(await tab.answers()).toBe("11 1");
});

test("Back and Forward show each board beside its own list, however long, or beside none", () => {
  const tab = new World().open();
  const large = `23${"0".repeat(62)}${`/${"0".repeat(64)}`.repeat(63)}`;
  tab.paste("203", "213");
  tab.paste(...Array(20).fill(large));
  const listAfter = (by) => {
    tab.go(by);
    return tab.studio.list?.rows.length;
  };
  expect([-1, 1, -1, 1].map(listAfter)).toEqual([2, 20, 2, 20]);
  tab.reload();
  expect([-1, 1].map(listAfter)).toEqual([2, undefined]);
});

test("a stopped list claims no answer that it has not proved", async () => {
  const { tab } = drawn();
  tab.paste("203", "213");
  tab.studio.batch.stop();
  expect(await tab.answers()).toBe(">=1 >=1");
});

const record = (fields) =>
  JSON.stringify({ version: 1, board: A, limit: "10", saved: 1, ...fields });

test("the first release's drawings open, and are not changed by an edit", () => {
  const world = new World();
  const old = [
    ["curling.drawing.a", record({ saved: 5, limit: "4294967295" })],
    ["curling.drawing.b", record({ saved: 2, limit: "4294967295" })],
    ["curling.drawing.c", record({ board: B, limit: "none" })],
    ["curling.drawing.d", record({ board: C, limit: "0", saved: 0 })],
  ];
  world.items = new Map(old);
  const tab = world.open();
  const { studio, figure } = tab;
  expect([figure.board, figure.limit, studio.saving]).toEqual([A, 4294967295, "saved"]);
  expect(world.tiles()).toEqual([[A], [B], [C]]);
  tab.draw(C);
  expect(world.tiles()).toEqual([[C, A], [B], [C]]);
  expect([...world.items].slice(0, 4)).toEqual(old);
});

test("a history entry that the page did not write is passed over", () => {
  for (const state of [{ version: 2 }, "{", "null", '{"format":3}']) {
    expect(new World().open(`#board=${A}`, state).figure.board).toBe(A);
  }
});

test("corrupt and newer records are counted, and left as they are", () => {
  const world = new World();
  const bad = ["{", "null", ...[{ version: 2 }, { board: "200" }, { saved: 1e99 }].map(record)];
  world.items = new Map(bad.map((value, index) => [`curling.drawing.${index}`, value]));
  world.open().draw(A);
  expect(world.shelf.load().unreadable).toBe(5);
  expect([...world.items.values()].slice(0, 5)).toEqual(bad);
});

test("a file of drawings reads back whole, once however often it is opened", async () => {
  const { world, tab } = drawn(A);
  world.items.set("curling.drawing.old", record({ board: C }));
  tab.reload();
  tab.studio.session.write({ limit: Infinity, marks: "1,0:氷& 0,0>2,0", axes: 1 });
  world.shelf.rename(tab.studio.visit.origin.drawing, "迷路 #1 & <b>\n");
  const file = writeBackup(world.shelf.load().drawings);

  const elsewhere = new World();
  for (const bytes of [
    Buffer.from(file),
    Buffer.from(`\ufeff${file}`.replaceAll("\n", "\r\n"), "utf16le"),
  ]) {
    expect(elsewhere.shelf.restore((await readPasted(bytes)).drawings)).toBe(2);
    expect(elsewhere.shelf.load()).toEqual(world.shelf.load());
    expect(elsewhere.records()).toHaveLength(3);
  }
  expect(() => readBackup(file.slice(0, -2))).toThrow("line 4");
  expect(() => readBackup(file.replace("version 1", "version 2"))).toThrow("line 1");
});
