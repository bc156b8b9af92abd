// The search's tree: where each node goes, and its shapes. Units are CSS pixels.
import { isCut, type TreeNode } from "../model/modes/tree.ts";
import { OFFSETS } from "../model/squares.ts";
import type { Palette } from "./palette.ts";
import { type Drawing, type Point, type Shape, square, widthOf } from "./shapes.ts";

export const LEVEL = 50;
const RADIUS = 11;
const FONT_SIZE = 11;
const GAP = 5;
const EDGE = 8;

/** The words under a node. */
export type Caption = (node: TreeNode) => string;

export interface Placed extends Point {
  node: TreeNode;
  parent: Placed | undefined;
  level: number;
}

export const thousands = (count: number | string): string =>
  `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");

/** The number of positions on the heap under a folded node, or under a cut that saved them. */
function heapOf({ fold, branch, saved }: TreeNode): string {
  const count = fold && fold !== "open" ? branch?.positions : saved;
  return count ? thousands(count) : "";
}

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
    const place = Math.max(
      0,
      ...own.map(([left], level) => (outline[level]?.[1] ?? -Infinity) + GAP - left),
    );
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
  const half =
    Math.max(2 * RADIUS + 2, words, hasHeap ? widthOf(heapOf(node).padEnd(3), FONT_SIZE) + 18 : 0) /
    2;
  return [
    [-half, half],
    ...(hasHeap ? ([[-half, half]] as Outline) : pack(node.children, caption, offsets)),
  ];
}

/** Every node that shows, each after its parent, and the size of the whole. */
export function layOut(
  roots: TreeNode[],
  caption: Caption,
): { placed: Placed[]; width: number; height: number } {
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

function edge({ node, parent, x, y }: Placed, palette: Palette): Shape {
  if (!parent) return {};
  const bend = y - LEVEL / 2;
  const path = `M${parent.x} ${parent.y + RADIUS}C${parent.x} ${bend} ${x} ${bend} ${x} ${y - RADIUS}`;
  if (node.onStack) return { path, stroke: palette.accent, width: 3 };
  const untried = node.event === "untried";
  return {
    path,
    stroke: palette.block,
    width: 1.2,
    dash: untried ? [2, 4] : [],
    opacity: untried ? 0.6 : 1,
  };
}

function nodeShape({ node, x, y }: Placed, caption: Caption, palette: Palette): Shape {
  const { event, direction, onStack, current, fold, children } = node;
  const wins = event === "goal" || event === "notShorter";
  const isPosition = event === "start" || event === "broke" || isCut(event);
  const fill = onStack
    ? palette.accent
    : event === "goal"
      ? palette.good
      : isPosition
        ? palette.block
        : undefined;
  const rim = fill ?? (wins ? palette.good : palette.block);
  const ink = fill ? palette.surface : palette.text;
  const heap = heapOf(node);
  const half = widthOf(heap, FONT_SIZE) / 2 + 9;
  const tone = isCut(event)
    ? "harder"
    : wins || (fold && node.branch?.best)
      ? "good"
      : isPosition
        ? "text"
        : "bad";
  const pointing = direction && OFFSETS[direction];

  const parts: Shape[] = [
    current ? { path: square(16, 16), fill: palette.stone, opacity: 0.55 } : {},
    heap
      ? {
          path: `M-3 10h6L${half} 22v14H${-half}V22z`,
          fill: fold && palette.ice,
          stroke: palette.block,
          dash: fold ? [] : [2, 3],
        }
      : {},
    { at: { x: 0, y: 28 }, text: heap, size: FONT_SIZE, fill: palette.text },
    { path: square(RADIUS, RADIUS), fill: fill ?? palette.surface, stroke: rim, width: 1.2 },
    pointing
      ? {
          path: "M-5 0H5M1-4l4 4-4 4",
          stroke: ink,
          width: 1.7,
          turn: (Math.atan2(pointing.y, pointing.x) * 180) / Math.PI,
        }
      : { text: "S", size: 13, fill: ink },
    // A small minus closes an opened subtree.
    fold === "open"
      ? {
          at: { x: 0, y: 18 },
          parts: [
            { path: square(6, 3), fill: palette.ice, stroke: palette.block },
            { path: "M-3 0h6", stroke: palette.text, width: 1.5 },
          ],
        }
      : {},
    {
      at: { x: 0, y: heap ? 45 : children.length > 0 ? -21 : 20 },
      text: caption(node),
      size: FONT_SIZE - 1,
      fill: palette[tone],
    },
  ];
  return { at: { x, y }, parts, opacity: event === "untried" ? 0.45 : 1 };
}

export function drawTree(
  roots: TreeNode[],
  caption: Caption,
  palette: Palette,
): Drawing & { placed: Placed[] } {
  const { placed, width, height } = layOut(roots, caption);
  const shapes = [
    ...placed.map((each) => edge(each, palette)),
    ...placed.map((each) => nodeShape(each, caption, palette)),
  ];
  return { left: 0, top: 0, width, height, shapes, placed };
}
