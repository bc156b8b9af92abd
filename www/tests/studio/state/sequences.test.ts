// Seeded random use of the page in up to three tabs, checked after every step.
import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { expect, test } from "vitest";
import { figureToSend, offerOf } from "../../../app/studio/share/offer.ts";
import { writeSnippet } from "../../../app/studio/share/writing.ts";
import { examples } from "../../../app/studio/state/examples.ts";
import { inMode, readLink, writeLink } from "../../../app/studio/state/link.ts";
import { readPasted } from "../../../app/studio/state/pasted.ts";
import { drawnOf } from "../../../app/studio/state/shelf.ts";
import { solve } from "../../../engine/index.ts";
import { BLANK_BOARD, clear } from "../../../model/draft.ts";
import { DIRECTIONS } from "../../../model/squares.ts";
import { dice } from "../../model/bench.ts";
import { World } from "./world.ts";

const SEEDS = 24;
const STEPS = 120;
const LINK_FIELDS = [
  "",
  "&mode=play",
  "&route=RR&at=1",
  "&mode=search&order=DRUL&at=4",
  "&limit=3&marks=1,1",
  "&mode=view&axes=1",
  "&limit=x",
];

/** `notes` has what the test knows by itself: the deleted drawings, and each tab's limit set by hand. */
function movesFor(world, tab, roll, notes) {
  const { studio } = tab;
  const { session } = studio;
  const { board } = session;
  const pick = (items) => items[roll(items.length)];
  const square = { x: roll(board.width), y: roll(board.height) };
  const someBoard = () => pick(examples.slice(0, 5)).board;
  const someDrawing = () => pick([...world.shelf.load().drawings, undefined]);
  const link = () => `#board=${someBoard()}${pick(LINK_FIELDS)}`;
  const inTab = (mode, move) => () => {
    studio.setTab(mode);
    tab.act(move);
  };
  const stroke = inTab("edit", (editor) => {
    editor.reset();
    editor.press(square);
    editor.lift();
  });
  const undo = inTab("edit", (editor) => editor.travel("undo"));
  const expectOwnLimit = () =>
    strictEqual(tab.figure.limit, notes.limits.get(tab) ?? 10, "nobody chose that limit");
  return {
    stroke,
    strokeAgain: stroke,
    undo,
    undoAgain: undo,
    redo: inTab("edit", (editor) => editor.travel("redo")),
    resize: inTab("edit", (editor) => editor.resize({ width: 2 + roll(6), height: 2 + roll(4) })),
    clear: inTab("edit", (editor) => editor.change(clear(board))),
    crop: () => {
      stroke();
      const [before, { saving }] = [tab.figure, studio];
      if (before.board === board.rows.join("/") || board.width < 3) return;
      tab.act((editor) => editor.resize({ width: 2, height: board.height }));
      if (saving === "saved")
        ok(
          world.records().some((record) => isOf(record, before)),
          "a crop keeps the version before",
        );
    },
    limit: () => {
      const limit = pick([2, 10, Infinity].filter((each) => each !== tab.figure.limit));
      session.write({ limit });
      notes.limits.set(tab, limit);
    },
    mark: () => session.write({ marks: `${square.x},${square.y}:"&<`, axes: pick([0, 1, null]) }),
    tab: () => studio.setTab(pick(["edit", "play", "search"])),
    view: () => session.write(pick([{ strategy: "bounded" }, { tree: false }, { whatIf: true }])),
    play: inTab("play", (game) => game.throw(pick(DIRECTIONS))),
    step: inTab("search", (search) => search.jumpTo(roll(6))),
    example: () =>
      studio.open({ board: someBoard(), limit: pick([10, Infinity]) }, { kind: "example" }),
    blank: () => {
      studio.open({ board: BLANK_BOARD }, { kind: "blank" });
      expectOwnLimit();
    },
    paste: () => {
      tab.paste(...Array.from({ length: 1 + roll(3) }, someBoard));
      expectOwnLimit();
    },
    row: () => studio.pickRow(roll(3)),
    glance: () => {
      const [{ kind, row }, before] = [studio.visit.origin, drawnOf(tab.figure)];
      if (kind !== "row") return;
      studio.pickRow(row === 0 ? 1 : 0);
      studio.pickRow(row);
      deepStrictEqual(drawnOf(tab.figure), before, "a row keeps its marks and its limit");
    },
    closeList: () => studio.list && studio.closeList(),
    link: () => tab.follow(link()),
    back: () => tab.go(-1),
    forward: () => tab.go(1),
    fill: () => {
      world.isFull = roll(4) === 0;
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
    name: () => studio.rename(pick([...notes.deleted, someDrawing()?.id ?? "none"]), "Mine"),
    delete: () => {
      const drawing = someDrawing();
      if (!drawing || world.isFull) return;
      world.shelf.delete(drawing.id);
      notes.deleted.add(drawing.id);
    },
    reload: () => {
      if (studio.badLink) return;
      const before = onShow(studio);
      tab.reload();
      deepStrictEqual(onShow(tab.studio), before, "a reload keeps what is on show");
    },
  };
}

function onShow({ figure, session, visit, list }) {
  const step = figure.mode === "search" && session.snapshot().at;
  const game = session.stateOf("play")?.letters ?? "";
  return [{ ...inMode(figure, figure.mode), at: step }, game, visit, list];
}

const isOf = (record, { board, limit, marks }) =>
  record.board === board &&
  record.limit === `${limit}`.replace("Infinity", "none") &&
  (record.marks ?? "") === marks;

function checkStorage(world, { studio, figure }, { deleted }) {
  const { origin } = studio.visit;
  const isStored = world
    .records()
    .some((record) => record.drawing === origin.drawing && isOf(record, figure));
  if (studio.saving === "saved") ok(isStored, "what is called saved is in storage");
  if (studio.saving === "refused") ok(world.isFull, "saving fails only when storage is full");
  strictEqual(studio.saving === "deleted", deleted.has(origin.drawing));
  strictEqual(studio.saving === undefined, origin.kind !== "drawing");
}

async function checkSharing({ studio, figure, entry }, roll) {
  const offer = offerOf(studio.session);
  const subject = offer.subjects[roll(offer.subjects.length)];
  const sent = figureToSend(figure, offer, { subject, atStop: true, tree: figure.tree });
  deepStrictEqual(drawnOf(sent), drawnOf(figure), "Share sends the board on show");
  if (subject === "search")
    deepStrictEqual([sent.strategy, sent.order], [figure.strategy, figure.order]);
  const [embedded] = (await readPasted(writeSnippet(sent))).figures;
  for (const got of [readLink(writeLink(sent)), embedded])
    deepStrictEqual(inMode(got, got.mode), sent);

  if (studio.badLink) return;
  if (studio.visit.origin.kind === "drawing") strictEqual(entry.hash, "");
  else
    deepStrictEqual(
      inMode(readLink(entry.hash), figure.mode),
      inMode(figure, figure.mode),
      "the address",
    );
}

/** Only these may write over a version, and only one of the drawing on show. */
const EDITS = /^(stroke|undo|redo|resize|clear|crop|limit|mark)/;

function checkNothingLost(name, before, after, drawing) {
  const kept = new Set(after.map((record) => JSON.stringify(record)));
  const changed = before.filter((record) => !kept.has(JSON.stringify(record)));
  ok(changed.length <= (EDITS.test(name) ? 1 : 0), "a version was lost");
  ok(
    changed.every((record) => record.drawing === drawing),
    "another drawing was changed",
  );
}

test("no drawing is lost, no limit is a surprise, and what is shown is what is shared", async () => {
  const seen = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const [world, roll, story] = [new World(), dice(seed), []];
    const notes = { deleted: new Set(), limits: new Map() };
    world.open();
    try {
      while (story.length < STEPS) {
        const tab = world.tabs[roll(world.tabs.length)];
        const moves = Object.entries(movesFor(world, tab, roll, notes));
        const [name, move] = moves[roll(moves.length)];
        story.push(`${world.tabs.indexOf(tab)}:${name}`);
        const [before, { drawing }] = [world.records(), tab.studio.visit.origin];
        move();
        world.pass();
        if (name !== "delete") checkNothingLost(name, before, world.records(), drawing);
        ok(
          !world.records().some((record) => notes.deleted.has(record.drawing)),
          "deleted stays deleted",
        );
        for (const each of world.tabs) checkStorage(world, each, notes);
        if (world.tabs.includes(tab)) await checkSharing(tab, roll);
        seen.add(tab.studio.saving);
      }
      for (const tab of world.tabs.filter(({ studio }) => studio.list)) {
        const { rows, limit } = tab.studio.list;
        const answers = rows.map(({ board }) => solve(board, { limit }).throws ?? -1);
        strictEqual(await tab.answers(), answers.join(" "));
      }
    } catch (error) {
      throw new Error(`seed ${seed}: ${story.join(" ")}\n${error.stack}`);
    }
  }
  expect(seen).toEqual(new Set([undefined, "saved", "refused", "deleted"]));
});
