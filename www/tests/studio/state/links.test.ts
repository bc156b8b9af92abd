import { expect, test } from "vitest";
import { reachOf, writeSnippet } from "../../../app/studio/share/writing.ts";
import { examples } from "../../../app/studio/state/examples.ts";
import { inMode, PAGE_DEFAULTS, readLink, writeLink } from "../../../app/studio/state/link.ts";
import { readPasted } from "../../../app/studio/state/pasted.ts";
import { difficulties, makePuzzle } from "../../../app/studio/state/puzzles.ts";
import { solve } from "../../../engine/index.ts";
import { World } from "./world.ts";

const board = "20301/00000/00000";
const marked = {
  ...PAGE_DEFAULTS,
  board,
  limit: 7,
  axes: 0,
  marks: "1,1 0,0>4,2 2,2:a). 3,1:*氷%",
};
const figures = [
  { mode: "play", spoilers: "none" },
  { mode: "edit", whatIf: true, at: 1 },
  { mode: "replay", route: "RDL", at: 2 },
  { mode: "search", strategy: "bounded", order: "DRUL", at: 9 },
  { mode: "search", tree: false },
].map((fields) => inMode({ ...marked, ...fields }, fields.mode));

function faultOf(hash) {
  try {
    return readLink(hash) && "none";
  } catch (error) {
    return error.fault;
  }
}

test("every field travels in a link, and a link cut anywhere is refused", () => {
  for (const figure of figures) {
    const link = writeLink(figure);
    expect(inMode(readLink(link), figure.mode)).toEqual(figure);
    const cuts = [...link].map((_, length) => link.slice(0, length)).slice("#size".length);
    expect(cuts.filter((cut) => !["cut", "field"].includes(faultOf(cut)))).toEqual([]);
  }
});

test("the first release's links keep their meaning", () => {
  const meanings = {
    "": { mode: "edit", limit: 10, route: "" },
    "&route=rd": { mode: "replay", route: "RD" },
    "&mode=view&limit=none": { mode: "edit", limit: Infinity },
    "&mode=play&route=RD&limit=0": { mode: "play", limit: 0 },
    "&mode=search&sparkle=1&theme=pink": { mode: "search", tree: true, theme: "auto" },
  };
  for (const [fields, meaning] of Object.entries(meanings)) {
    const { figure } = new World().open(`#board=${encodeURIComponent(board)}${fields}`);
    expect(figure, fields).toMatchObject({ board, ...meaning });
  }
});

test("a bad link is told from one that is not ours", () => {
  const faults = {
    "#top": null,
    "#board=": "cut",
    "#mode=play": "cut",
    "#board=203&limit=": "cut",
    "#board=%E0%A4%A": "field",
    "#board=203&mode=pl": "field",
    "#board=203&limit=-1": "field",
    "#board=203&route=RX": "field",
    "#board=203&marks=3,0": "field",
    [`#board=203&route=${"R".repeat(5000)}`]: "none",
    [`#board=203&route=${"R".repeat(5001)}`]: "long",
  };
  expect(Object.keys(faults).map(faultOf)).toEqual(Object.values(faults));
});

test("a link or a snippet inside other text keeps its mode and its limit", async () => {
  const page = "https://example.org/curling/index.html";
  const surroundings = [
    (link) => `${link}\n`,
    (link) => `Try ${link} in 3 throws`,
    (link) => `${link}.`,
    (link) => `(see ${link}), then!`,
    (link) => `[a](${link})`,
    (link) => `[${link}](${link})`,
    (link) => `[![a](a.svg)](${link.replaceAll("&", "\\&")})`,
    (link) => `**${link}**`,
    (link) => `<${link}>`,
    (link) => `<a href="${link.replaceAll("&", "&amp;")}">Play</a>`,
    (link) => `试试「${link}」吧。`,
    (link) => `“${link}”`,
    (link) => `${link}をどうぞ`,
    (link) => `https://filter.example/?url=${encodeURIComponent(link)}&data=1`,
  ];
  const old = { mode: "play", limit: 7, board };
  const links = [
    ...figures.map((figure) => [page + writeLink(figure), figure]),
    [`${page}#board=${board}&mode=play&limit=7`, inMode({ ...PAGE_DEFAULTS, ...old }, "play")],
  ];
  for (const [link, figure] of links) {
    for (const text of surroundings.map((surround) => surround(link))) {
      expect(inMode((await readPasted(text)).figures[0], figure.mode), text).toEqual(figure);
    }
    const embedded = (await readPasted(`Look:\n${writeSnippet(figure)}`)).figures[0];
    expect(inMode(embedded, figure.mode)).toEqual(figure);
  }
  const content = "<curling-board MODE='play' limit=7>\nS.G.#\n.....\n.....\n</curling-board>";
  expect((await readPasted(content)).figures[0]).toMatchObject(old);
});

test("each board of a text is there, and a link or a snippet has its own limit and mode", async () => {
  const text = [
    writeLink(figures[0]),
    "Mine: 213/000",
    "#board=203&limit=3&route=R",
    '<curling-board mode="search" board="23"><pre data-lines="1 start">2 1\n3 2</pre></curling-board>',
  ].join("\n");
  const utf16 = new Uint8Array(
    Uint16Array.from(`\ufeff${text}`, (unit) => unit.charCodeAt(0)).buffer,
  );
  for (const content of [text, utf16]) {
    expect((await readPasted(content)).figures).toEqual([
      expect.objectContaining({ board, mode: "play", limit: 7 }),
      { board: "213/000" },
      expect.objectContaining({ board: "203", mode: "replay", limit: 3 }),
      expect.objectContaining({ board: "23", mode: "search", limit: 10, tree: false }),
    ]);
  }
});

test("a link hides no fault of the text around it, nor its own", async () => {
  const link = writeLink(figures[0]);
  const faults = [
    [`${link}\n2 0 1\n0 4 3`, { code: "bad-value", line: 3 }],
    [`#board=203\n${link.slice(0, -6)}`, { code: "cut-link", line: 2 }],
    ["#board=203&limit=many\n213/000", { fault: "field" }],
  ];
  for (const [text, fault] of faults) await expect(readPasted(text)).rejects.toMatchObject(fault);
});

test("who can open a link depends on where the page is", () => {
  const reaches = {
    computer: [
      "file:///a/index.html",
      "http://localhost:80/",
      "http://127.0.0.1/",
      "http://[::1]/",
    ],
    network: [
      "http://192.168.1.4/",
      "http://10.0.0.1/",
      "http://172.16.0.1/",
      "http://box/",
      "http://box.local/",
    ],
    anyone: ["https://example.org/a/", "https://localhost.example.org/", "http://172.32.0.1/"],
  };
  for (const [reach, addresses] of Object.entries(reaches)) {
    for (const address of addresses) expect(reachOf(new URL(address)), address).toBe(reach);
  }
});

test("examples and puzzles take as many throws as they say", async () => {
  for (const { board, throws } of examples) {
    expect(solve(board, { limit: Infinity }).throws ?? null).toBe(throws);
  }
  // The last lesson promises that one new block mends its board.
  expect(solve(examples.at(-1).board.replace("020000001", "020001001")).throws).toBe(2);
  for (const [level, { least, most }] of Object.entries(difficulties)) {
    const { board, limit } = await makePuzzle(level, new AbortController().signal);
    const { throws } = solve(board, { limit });
    expect(throws >= least && throws <= most, `${level}: ${throws}`).toBe(true);
  }
});
