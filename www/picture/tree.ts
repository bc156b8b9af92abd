// The search's tree: where each node goes, and its shapes. Units are CSS pixels.
import { isCut, type TreeNode } from "../model/modes/tree.ts";
import type { Palette, Tone } from "./palette.ts";
import { box, type Drawing, disc, type Point, type Shape, widthOf } from "./shapes.ts";

const LEVEL = 50;
const RADIUS = 11;
const FONT_SIZE = 11;
const GAP = 5;
const EDGE = 8;
const ARROW = "M-5 0H5M1-4l4 4-4 4";
const TURNS = { right: 0, down: 90, left: 180, up: 270 };

/** The words under a node. */
type Caption = (node: TreeNode) => string;

export interface Placed extends Point {
  node: TreeNode;
  parent: Placed | undefined;
  level: number;
}

interface Layout {
  /** Every node that shows, each after its parent. */
  placed: Placed[];
  width: number;
  height: number;
}

/** Not `toLocaleString`, whose first call would hold up the first figure on a slow phone. */
export const thousands = (count: number | string): string =>
  `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");

/** The number of positions on the heap under a folded node, or under a cut that saved them. */
function heapOf({ fold, branch, saved }: TreeNode): string {
  const count = fold && fold !== "open" ? branch?.positions : saved;
  return count ? thousands(count) : "";
}

const heapWidth = (heap: string): number => widthOf(heap, FONT_SIZE) + 14;

/** The left and right edge of a subtree at each of its levels. */
type Outline = [number, number][];

/**
 * Sets subtrees side by side, each as far left as the outline of the earlier ones allows, and then
 * centres them. So a leaf tucks in above its neighbour's descendants.
 */
function pack(nodes: TreeNode[], caption: Caption, offsets: Map<TreeNode, number>): Outline {
  const outline: Outline = [];
  const places = nodes.map((node) => {
    const own = outlineOf(node, caption, offsets);
    const clear = own.map(([left], level) => (outline[level]?.[1] ?? -Infinity) + GAP - left);
    const place = Math.max(0, ...clear);
    own.forEach(([left, right], level) => {
      outline[level] = [outline[level]?.[0] ?? left + place, right + place];
    });
    return place;
  });
  const middle = (places.at(-1) ?? 0) / 2;
  for (const [index, node] of nodes.entries()) offsets.set(node, places[index] - middle);
  return outline.map(([left, right]) => [left - middle, right - middle]);
}

function outlineOf(node: TreeNode, caption: Caption, offsets: Map<TreeNode, number>): Outline {
  // By how it will end, and with room for a heap, so that a small tree stays still as it fills in.
  const event = node.branch?.event ?? node.event;
  const hasHeap = !!heapOf(node) || event === "noBetter";
  const words = widthOf(caption({ ...node, event }), FONT_SIZE - 1);
  const half = Math.max(2 * RADIUS + 2, words, heapWidth(heapOf(node))) / 2;
  const own: Outline = [[-half, half]];
  return [...own, ...(hasHeap ? own : pack(node.children, caption, offsets))];
}

export function layOut(roots: TreeNode[], caption: Caption): Layout {
  const offsets = new Map<TreeNode, number>();
  const outline = pack(roots, caption, offsets);
  const left = Math.min(...outline.map(([left]) => left)) - EDGE;
  const right = Math.max(...outline.map(([, right]) => right)) + EDGE;
  const place = (nodes: TreeNode[], parent?: Placed): Placed[] =>
    nodes.flatMap((node) => {
      const level = parent ? parent.level + 1 : 0;
      const x = (parent?.x ?? -left) + (offsets.get(node) ?? 0);
      const own = { node, parent, level, x, y: level * LEVEL + 2 * RADIUS + EDGE };
      return node.event === "hidden" ? [] : [own, ...place(node.children, own)];
    });
  return { placed: place(roots), width: right - left, height: outline.length * LEVEL + 2 * EDGE };
}

/** It drops below the captions of the parent's row before it turns aside. */
const edge = ({ parent, x, y }: Placed): string =>
  parent
    ? `M${parent.x} ${parent.y}v22C${parent.x} ${y - 11} ${x} ${y - 24} ${x} ${y - RADIUS}`
    : "";

/** One path for each look, since a page draws a few long paths sooner than many short ones. */
function edges(placed: Placed[], { block, accent }: Palette): Shape {
  const to = (wanted: (node: TreeNode) => unknown): string =>
    placed.map((each) => (wanted(each.node) ? edge(each) : "")).join("");
  const thin = { stroke: block, width: 1.2 };
  const parts = [
    { path: to(({ event }) => event === "untried"), ...thin, dash: [2, 4], opacity: 0.6 },
    { path: to(({ event }) => event !== "untried"), ...thin },
    { path: to(({ onStack }) => onStack), stroke: accent, width: 3 },
  ];
  return { parts };
}

/** The tones of a node's disc, which is hollow if it has none, and of its caption. */
function tonesOf({ event }: TreeNode): [Tone | undefined, Tone] {
  if (event === "goal") return ["good", "good"];
  if (event === "notShorter") return [undefined, "good"];
  if (isCut(event)) return ["block", "harder"];
  if (event === "start") return ["block", "text"];
  return event === "broke" ? ["block", "good"] : [undefined, "bad"];
}

function nodeShape({ node, x, y }: Placed, caption: Caption, palette: Palette): Shape {
  const { event, direction, onStack, current, fold, children } = node;
  const [tone, captionTone] = tonesOf(node);
  const fill = onStack ? palette.accent : tone && palette[tone];
  const rim = fill ?? (event === "notShorter" ? palette.good : palette.block);
  const ink = fill ? palette.surface : palette.text;
  const heap = heapOf(node);
  const parts: Shape[] = [];
  const write = (text: string, y: number, size: number, fill: string): unknown =>
    parts.push({ at: { x: 0, y }, text, size, fill });

  if (current) parts.push({ ...disc(16, palette.stone), opacity: 0.55 });
  if (heap) {
    const half = heapWidth(heap) / 2;
    const path = `M-3 10h6L${half} 22v14H${-half}V22z`;
    const look = fold ? { fill: palette.ice } : { dash: [2, 3] };
    parts.push({ path, stroke: palette.block, ...look });
    write(heap, 28, FONT_SIZE, palette.text);
  }
  parts.push({ ...disc(RADIUS, fill ?? palette.surface), stroke: rim, width: 1.2 });
  if (direction) parts.push({ path: ARROW, stroke: ink, width: 1.7, turn: TURNS[direction] });
  else write("S", 0, 13, ink);
  if (fold === "open") {
    // A small minus, which closes it.
    parts.push({ path: box(-6, 12, 12, 12, 3), fill: palette.ice, stroke: palette.block });
    parts.push({ path: "M-3 18h6", stroke: palette.text, width: 1.5 });
  }
  const below = heap ? 45 : children.length > 0 ? -21 : 19;
  write(caption(node), below, FONT_SIZE - 1, palette[captionTone]);
  return { at: { x, y }, parts, opacity: event === "untried" ? 0.45 : 1 };
}

export function drawTree(roots: TreeNode[], caption: Caption, palette: Palette): Drawing & Layout {
  const layout = layOut(roots, caption);
  const nodes = layout.placed.map((each) => nodeShape(each, caption, palette));
  return { ...layout, left: 0, top: 0, shapes: [edges(layout.placed, palette), ...nodes] };
}
