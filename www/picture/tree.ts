// The search's tree: where each node goes, and its shapes. Its words are 16 units tall.
import { isCut, type TreeNode } from "../model/modes/tree.ts";
import type { Palette, Tone } from "./palette.ts";
import { type Drawing, disc, type Point, type Shape, widthOf } from "./shapes.ts";

const LEVEL = 70;
const RADIUS = 16;
const FONT_SIZE = 16;
const GAP = 3;
const EDGE = 10;
/** A root has a caption above it. */
const TOP = 48;
const ARROW = "M-7 0H7M1-6l6 6-6 6";
const TURNS = { right: 0, down: 90, left: 180, up: 270 };

/** The words under a node. */
type Caption = (node: TreeNode) => string;

export interface Placed extends Point {
  node: TreeNode;
  parent: Placed | undefined;
  level: number;
}

export interface Layout {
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

const heapWidth = (heap: string): number => widthOf(heap, FONT_SIZE) + 24;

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
  const words = widthOf(caption({ ...node, event }), FONT_SIZE);
  const half = Math.max(2 * RADIUS + (node.fold ? 16 : 6), words, heapWidth(heapOf(node))) / 2;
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
      const own = { node, parent, level, x, y: level * LEVEL + TOP };
      return node.event === "hidden" ? [] : [own, ...place(node.children, own)];
    });
  return { placed: place(roots), width: right - left, height: outline.length * LEVEL + 3 * EDGE };
}

/** It drops below the captions of the parent's row before it turns aside. */
const edge = ({ parent, x, y }: Placed): string =>
  parent
    ? `M${parent.x} ${parent.y}v32C${parent.x} ${y - 16} ${x} ${y - 34} ${x} ${y - RADIUS}`
    : "";

/** One path for each look, since a page draws a few long paths sooner than many short ones. */
export function edgesShape(placed: Placed[], { block, accent, good }: Palette): Shape {
  const to = (wanted: (node: TreeNode) => unknown): string =>
    placed.map((each) => (wanted(each.node) ? edge(each) : "")).join("");
  const thin = { stroke: block, width: 1.7 };
  const parts = [
    { path: to(({ event }) => event === "untried"), ...thin, dash: [2, 6], opacity: 0.6 },
    { path: to(({ event }) => event !== "untried"), ...thin },
    { path: to(({ onStack }) => onStack), stroke: accent, width: 4.5 },
    { path: to(({ onAnswer }) => onAnswer), stroke: good, width: 4.5 },
  ];
  return { parts };
}

/** The tone of a circle that is filled in. */
function fillOf({ event, onStack, onAnswer }: TreeNode): Tone | undefined {
  if (onStack) return "accent";
  return onAnswer || event === "goal" ? "good" : undefined;
}

function captionTone({ event }: TreeNode): Tone {
  if (isCut(event)) return "harder";
  if (event === "blocked" || event === "fell") return "bad";
  return event === "start" ? "text" : "good";
}

/** A count of positions, which hangs under a node. */
export function heapShape(count: string, opens: boolean, palette: Palette): Shape {
  const half = heapWidth(count) / 2;
  const look = opens ? { fill: palette.ice } : { dash: [3, 5] };
  const path = `M-4 14h8L${half} 32v21H${-half}V32z`;
  const label = { at: { x: 0, y: 41 }, text: count, size: FONT_SIZE, fill: palette.text };
  return { path, stroke: palette.block, width: 1.5, ...look, parts: [label] };
}

/** A plus on a subtree that opens, and a minus on one that closes. */
function foldSign(isOpen: boolean, { accent, surface }: Palette): Shape {
  const sign = { path: `M-4.5 0h9${isOpen ? "" : "M0-4.5v9"}`, stroke: surface, width: 2.2 };
  return { ...disc(9.5, accent), at: { x: 15, y: -11 }, stroke: surface, width: 2, parts: [sign] };
}

/** A node around 0,0. */
export function nodeShape(node: TreeNode, caption: string, palette: Palette): Shape {
  const { event, direction, current, fold, children } = node;
  const tone = fillOf(node);
  const rim = palette[tone ?? (event === "notShorter" ? "good" : "block")];
  const ink = tone ? palette.surface : palette.text;
  const isPosition = event === "start" || event === "broke" || isCut(event);
  const heap = heapOf(node);
  const parts: Shape[] = [];

  if (current) parts.push({ ...disc(RADIUS + 7, palette.stone), opacity: 0.55 });
  if (heap) parts.push(heapShape(heap, !!fold, palette));
  parts.push({ ...disc(RADIUS, palette[tone ?? "surface"]), stroke: rim, width: 1.7 });
  if (isPosition && !tone) parts.push({ ...disc(RADIUS, palette.block), opacity: 0.5 });
  if (direction) parts.push({ path: ARROW, stroke: ink, width: 2.4, turn: TURNS[direction] });
  else parts.push({ text: "S", size: 19, fill: ink });
  if (fold) parts.push(foldSign(fold === "open", palette));
  if (caption) {
    const y = heap ? 66 : children.length > 0 ? -31 : 29;
    parts.push({
      at: { x: 0, y },
      text: caption,
      size: FONT_SIZE,
      fill: palette[captionTone(node)],
    });
  }
  return { parts, opacity: event === "untried" ? 0.45 : 1 };
}

export function drawTree(roots: TreeNode[], caption: Caption, palette: Palette): Drawing {
  const { placed, width, height } = layOut(roots, caption);
  const nodes = placed.map(({ node, x, y }) => ({
    ...nodeShape(node, caption(node), palette),
    at: { x, y },
  }));
  return { left: 0, top: 0, width, height, shapes: [edgesShape(placed, palette), ...nodes] };
}
