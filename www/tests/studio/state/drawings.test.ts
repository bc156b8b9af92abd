import { expect, test } from "vitest";
import { readBackup, writeBackup } from "../../../app/studio/state/backup.ts";
import { readPasted } from "../../../app/studio/state/pasted.ts";
import { parse } from "../../../engine/index.ts";
import { World } from "./world.ts";

const [BLANK, A, B, C] = ["20003", "21003", "21103", "21113"];

function drawn(...boards) {
  const world = new World();
  const tab = world.open(`#board=${BLANK}`);
  for (const board of boards) {
    tab.studio.edit(board);
    world.pass();
  }
  return { world, tab };
}

test("a drawing is one tile, with a version for each visit that changed it", () => {
  const { world, tab } = drawn(A, B);
  tab.reload();
  tab.reload();
  expect(world.tiles()).toEqual([[B]]);
  tab.studio.edit(C);
  expect(world.tiles()).toEqual([[C, B]]);
  tab.studio.undo();
  expect(world.tiles()).toEqual([[B]]);
});

test("what a second tab shows stays saved when the first draws on", () => {
  const { world, tab } = drawn(A);
  const second = world.open();
  tab.studio.edit(B);
  world.pass();
  expect([second.figure.board, second.studio.standing]).toEqual([A, "saved"]);
  expect(world.tiles()).toEqual([[B, A]]);
});

test("a deleted drawing does not come back with Back, but an edit saves it anew", () => {
  const { world, tab } = drawn(A);
  tab.studio.open({ board: C }, { kind: "example" });
  world.shelf.delete(world.shelf.load().drawings[0].id);
  expect(tab.studio.wayBack).toBeUndefined();
  tab.go(-1);
  expect([tab.figure.board, tab.studio.standing, world.tiles()]).toEqual([A, "deleted", []]);
  tab.studio.edit(B);
  expect([tab.studio.standing, world.tiles()]).toEqual(["saved", [[B]]]);
});

test("undoing a deletion brings back the name, the versions and their dates", () => {
  const { world, tab } = drawn(A);
  tab.reload();
  tab.studio.edit(B);
  world.shelf.rename(tab.studio.sheet.origin.drawing, "Mine");
  const before = world.shelf.load();
  const deleted = world.shelf.delete(before.drawings[0].id);
  world.pass();
  world.shelf.restore(deleted);
  world.pass();
  expect(world.shelf.load()).toEqual(before);
});

test("Clear starts another drawing, and undoing it leaves no blank one", () => {
  const { world, tab } = drawn(A);
  tab.studio.clear();
  expect([world.tiles(), tab.studio.wayBack.board]).toEqual([[[BLANK], [A]], A]);
  tab.studio.undo();
  expect(world.tiles()).toEqual([[A]]);
});

test("a link opens on top of the newest drawing", () => {
  const { studio } = drawn(A).world.open(`#board=${C}`);
  expect(studio.wayBack.board).toBe(A);
  studio.undo();
  expect(studio.sheet.figure.board).toBe(A);
});

test("full storage costs no older drawing, and saving resumes when there is room", () => {
  const { world, tab } = drawn(A);
  world.isFull = true;
  tab.studio.edit(B);
  tab.reload();
  expect([tab.figure.board, tab.studio.standing, world.tiles()]).toEqual([B, "refused", [[A]]]);
  world.isFull = false;
  world.pass();
  expect([tab.studio.standing, world.tiles()]).toEqual(["saved", [[B, A]]]);
});

test("after Undo is held down, a reload opens the board on show", () => {
  const { world, tab } = drawn(...Array.from({ length: 400 }, (_, index) => [A, B, C][index % 3]));
  for (let press = 0; press < 398; press++) {
    tab.studio.undo();
    world.pass(30);
  }
  tab.reload();
  expect([tab.figure.board, tab.refusals]).toEqual([B, 0]);
});

test("pasting keeps the limit, and the list follows it through Undo", async () => {
  const { studio } = drawn().tab;
  const answers = async () => studio.batch.done.then(() => studio.batch.answers());
  studio.adjust({ limit: 5 });
  studio.openBoards(parse(`203\n20${"1".repeat(10)}3`));
  expect(studio.sheet.figure.limit).toBe(5);
  studio.adjust({ limit: Infinity });
  expect(await answers()).toBe("1\n11\n");
  studio.undo();
  expect(await answers()).toBe("1\n-1\n");
});

test("Back and Forward show each board beside its own list, however long, or beside none", () => {
  const tab = new World().open();
  const large = `23${"0".repeat(62)}${`/${"0".repeat(64)}`.repeat(63)}\n`;
  tab.studio.openBoards(parse("203\n213"));
  tab.studio.openBoards(parse(large.repeat(20)));
  const listAfter = (by) => {
    tab.go(by);
    return tab.studio.sheet.list?.length;
  };
  expect([-1, 1, -1, 1].map(listAfter)).toEqual([2, 20, 2, 20]);
  tab.reload();
  expect([-1, 1].map(listAfter)).toEqual([2, undefined]);
});

test("a stopped list claims no answer that it has not proved", async () => {
  const { studio } = drawn().tab;
  studio.openBoards(parse("203\n213"));
  studio.batch.stop();
  await studio.batch.done;
  expect(studio.batch.answers()).toBe(">=1\n>=1\n");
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
  const { studio, figure } = world.open();
  expect([figure.board, figure.limit, studio.standing]).toEqual([A, 4294967295, "saved"]);
  expect(world.tiles()).toEqual([[A], [B], [C]]);
  studio.edit(BLANK);
  expect(world.tiles()).toEqual([[BLANK, A], [B], [C]]);
  expect([...world.items].slice(0, 4)).toEqual(old);
});

test("the first release's history entries open", () => {
  const world = new World();
  world.items.set("curling.drawing.a", record({}));
  const open = (sheet) => world.open("", { version: 1, sheet }).studio;
  const leftBehind = { board: A, limit: Infinity };
  const replay = open({
    board: B,
    limit: 3,
    mode: "replay",
    route: "RR",
    origin: "link",
    leftBehind,
  });
  expect(replay.sheet).toMatchObject({ figure: { board: B, limit: 3, route: "RR" }, leftBehind });
  expect(replay.sheet.hasReplay).toBe(true);
  expect(open({ board: A, limit: 10, mode: "edit", origin: "drawing" }).standing).toBe("saved");
  expect(world.records()).toHaveLength(1);
  expect(open({ board: "200", origin: "link" }).sheet.figure.board).toBe(A);
});

test("corrupt and newer records are counted, and left as they are", () => {
  const world = new World();
  const bad = ["{", "null", ...[{ version: 2 }, { board: "200" }, { saved: 1e99 }].map(record)];
  world.items = new Map(bad.map((value, index) => [`curling.drawing.${index}`, value]));
  world.open().studio.edit(A);
  expect(world.shelf.load().unreadable).toBe(5);
  expect([...world.items.values()].slice(0, 5)).toEqual(bad);
});

test("a file of drawings reads back whole, once however often it is opened", async () => {
  const { world, tab } = drawn(A);
  world.items.set("curling.drawing.old", record({ board: C }));
  tab.reload();
  tab.studio.adjust({ limit: Infinity, marks: "1,0:氷& 0,0>2,0", axes: 1 });
  world.shelf.rename(tab.studio.sheet.origin.drawing, "迷路 #1 & <b>\n");
  const file = writeBackup(world.shelf.load().drawings);

  const elsewhere = new World();
  for (const bytes of [
    Buffer.from(file),
    Buffer.from(`\ufeff${file}`.replaceAll("\n", "\r\n"), "utf16le"),
  ]) {
    for (const drawing of (await readPasted(bytes)).drawings) elsewhere.shelf.restore(drawing);
    expect(elsewhere.shelf.load()).toEqual(world.shelf.load());
    expect(elsewhere.records()).toHaveLength(3);
  }
  expect(() => readBackup(file.slice(0, -2))).toThrow("line 4");
  expect(() => readBackup(file.replace("version 1", "version 2"))).toThrow("line 1");
});
