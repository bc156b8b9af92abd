// Seeded random use of the page's state in up to three tabs, checked after every step.

import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { expect, test } from "vitest";
import { examples } from "../../../app/studio/state/examples.ts";
import { inMode, readLink, writeLink } from "../../../app/studio/state/link.ts";
import { readPasted } from "../../../app/studio/state/pasted.ts";
import {
  challengeOf,
  onShow,
  pictureOf,
  replayOf,
  writeSnippet,
} from "../../../app/studio/state/share.ts";
import { readEntry, sheetOf } from "../../../app/studio/state/sheet.ts";
import { drawnOf } from "../../../app/studio/state/shelf.ts";
import { parse, solve } from "../../../engine/index.ts";
import { place, resize } from "../../../model/draft.ts";
import { cellAt, fromLine, oneLine } from "../../../model/squares.ts";
import { World } from "./world.ts";

const SEEDS = 30;
const STEPS = 120;

function dice(seed) {
  let state = seed * 7919 + 1;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

function movesFor(world, tab, { below, pick }, deleted) {
  const { studio } = tab;
  const board = fromLine(tab.figure.board);
  const square = { x: below(board.width), y: below(board.height) };
  const someBoard = () => pick(examples.slice(0, 6)).board;
  const someDrawing = () => pick([...world.shelf.load().drawings, undefined]);
  const stroke = () =>
    studio.edit(oneLine(place(board, square, cellAt(board, square) === "1" ? "0" : "1")));
  const fields = [
    "",
    "&mode=play",
    "&route=RR&at=1",
    "&mode=search&order=DRUL&at=4",
    "&limit=3&marks=1,1",
    "&mode=view&axes=1",
    "&limit=x",
  ];
  const link = () => `#board=${someBoard()}${pick(fields)}`;
  return {
    stroke,
    strokeAgain: stroke,
    resize: () => studio.edit(oneLine(resize(board, 2 + below(6), 2 + below(4)))),
    clear: () => studio.clear(),
    limit: () => studio.adjust({ limit: pick([2, 10, Infinity]) }),
    mark: () => studio.adjust({ marks: `${square.x},${square.y}:"&<`, axes: pick([0, 1, null]) }),
    undo: () => studio.undo(),
    undoAgain: () => studio.undo(),
    redo: () => studio.redo(),
    tab: () => studio.setTab(pick(["edit", "play", "search"])),
    view: () =>
      studio.setViewing(pick([{ strategy: "bounded" }, { tree: false }, { whatIf: true }])),
    play: () => tab.figure.mode === "play" && studio.setGame(pick(["", "R", "UR"])),
    example: () => studio.open({ board: someBoard(), limit: 10 }, { kind: "example" }),
    paste: () =>
      studio.openBoards(parse(Array.from({ length: 1 + below(3) }, someBoard).join("\n"))),
    row: () => studio.pickRow(below(3)),
    closeList: () => studio.sheet.list && studio.closeList(),
    link: () => tab.follow(link()),
    back: () => tab.go(-1),
    forward: () => tab.go(1),
    wayBack: () => studio.wayBack && studio.openVersion(studio.wayBack),
    fill: () => {
      world.isFull = below(4) === 0;
    },
    newTab: () => {
      if (world.tabs.length === 3) world.tabs.shift();
      world.open(pick(["", "", link()]));
    },
    openDrawing: () => {
      const [drawing, before] = [someDrawing(), world.records()];
      if (drawing) studio.openVersion(pick(drawing.versions));
      deepStrictEqual(world.records(), before, "opening changes no record");
    },
    delete: () => {
      const drawing = someDrawing();
      if (!drawing || world.isFull) return;
      world.shelf.delete(drawing.id);
      deleted.add(drawing.id);
    },
    reload: () => {
      const { sheet, badLink } = studio;
      tab.reload();
      if (!badLink) deepStrictEqual(plain(tab.studio.sheet), plain(sheet), "a reload keeps all");
    },
  };
}

const plain = (value) => JSON.parse(JSON.stringify(value));

function checkStorage(world, { studio, figure }, deleted) {
  const { origin } = studio.sheet;
  const isStored = world
    .records()
    .some(
      ({ board, limit, marks = "", drawing }) =>
        [board, limit, marks, drawing].join() ===
        [
          figure.board,
          `${figure.limit}`.replace("Infinity", "none"),
          figure.marks,
          origin.drawing,
        ].join(),
    );
  if (studio.standing === "saved") ok(isStored, "what is called saved is in storage");
  if (studio.standing === "refused") ok(world.isFull, "saving fails only when storage is full");
  strictEqual(studio.standing === "deleted", deleted.has(origin.drawing));
  strictEqual(studio.standing === undefined, origin.kind !== "drawing");
}

async function checkSharing(tab) {
  const { sheet, badLink, batch } = tab.studio;
  const { figure, game } = sheet;
  const shown = onShow(sheet, 2);
  const route = { play: game, replay: figure.route }[figure.mode] ?? "";
  for (const given of [challengeOf(shown), replayOf(shown), inMode(shown, figure.mode)]) {
    const { figure: embedded } = await readPasted(writeSnippet(given));
    for (const got of [readLink(writeLink(given)), embedded]) {
      for (const field of ["board", "limit", "marks", "axes"])
        strictEqual(got[field], figure[field]);
      strictEqual(got.mode, given.mode);
      strictEqual(got.route, got.mode === "replay" ? route : "");
      if (got.mode !== "search") continue;
      deepStrictEqual([got.strategy, got.order, got.at], [figure.strategy, figure.order, 2]);
    }
  }
  const picture = pictureOf(shown, "shown");
  deepStrictEqual(drawnOf(picture), drawnOf(figure), "Export draws the board on show");
  deepStrictEqual(
    [picture.route, picture.at],
    [route, figure.mode === "play" ? game.length || null : 2],
  );
  strictEqual(batch?.boards, sheet.list);
  if (batch) strictEqual(batch.limit, figure.limit, "the list has the control's limit");
  if (badLink) return;
  strictEqual(readEntry(tab.entry.state).figure.board, figure.board);
  if (sheet.origin.kind === "drawing") strictEqual(tab.entry.hash, "");
  else {
    const linked = sheetOf(readLink(tab.entry.hash)).figure;
    deepStrictEqual(inMode(linked, linked.mode), inMode(figure, figure.mode), "the address");
  }
}

/** Moves that add to storage, or leave it alone. */
const LOSE_NOTHING =
  /^(clear|tab|view|play|example|paste|row|link|back|forward|wayBack|newTab|reload)$/;

test("what is called saved is in storage, and what is shown is what is shared", async () => {
  const seen = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const [world, random, deleted, story] = [new World(), dice(seed), new Set(), []];
    world.open();
    try {
      while (story.length < STEPS) {
        const tab = random.pick(world.tabs);
        const [name, move] = random.pick(Object.entries(movesFor(world, tab, random, deleted)));
        story.push(`${world.tabs.indexOf(tab)}:${name}`);
        const [before, { standing }, tiles] = [world.tiles().flat(), tab.studio, world.tiles()];
        const wasFull = world.isFull;
        move();
        world.pass();
        const after = world.tiles();
        if (LOSE_NOTHING.test(name)) ok(before.every((board) => after.flat().includes(board)));
        if (name === "stroke" && standing === "saved" && !wasFull) {
          strictEqual(after.length, tiles.length, "a stroke adds no tile");
        }
        ok(!world.records().some(({ drawing }) => deleted.has(drawing)), "deleted stays deleted");
        for (const each of world.tabs) checkStorage(world, each, deleted);
        if (world.tabs.includes(tab)) await checkSharing(tab);
        seen.add(tab.studio.standing);
      }
      for (const { studio, figure } of world.tabs) {
        await studio.batch?.done;
        const answers = studio.sheet.list?.map((board) => solve(board, { limit: figure.limit }));
        strictEqual(
          studio.batch?.answers(),
          answers?.map((each) => `${each.throws ?? -1}\n`).join(""),
        );
      }
    } catch (error) {
      throw new Error(`seed ${seed}: ${story.join(" ")}\n${error.stack}`);
    }
  }
  expect(seen).toEqual(new Set([undefined, "saved", "refused", "deleted"]));
});
