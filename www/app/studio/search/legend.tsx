// How to read the tree and the numbers on the ice, with the tree's own shapes.
import type { JSX } from "preact";
import type { Strategy } from "../../../engine/trace.ts";
import type { TreeNode } from "../../../model/modes/tree.ts";
import { type Shape, square } from "../../../picture/shapes.ts";
import { svgTag } from "../../../picture/svg.ts";
import { heapShape, nodeShape } from "../../../picture/tree.ts";
import { elementOf } from "../../../ui/shapes.tsx";
import { pagePalette } from "../../shell/theme.ts";
import { words } from "./words.ts";

interface LegendProps {
  strategy: Strategy;
  /** Whether the tree is large enough to fold its finished subtrees. */
  folds: boolean;
}

function Sample({ shape }: { shape: Shape }): JSX.Element {
  const tag = svgTag({ left: -24, top: -23, width: 48, height: 46, shapes: [shape] });
  return elementOf({ ...tag, attributes: { ...tag.attributes, "aria-hidden": "true" } });
}

export function Legend({ strategy, folds }: LegendProps): JSX.Element {
  const text = words();
  const palette = pagePalette();
  const node = (look: Partial<TreeNode>): Shape =>
    nodeShape({ route: "", direction: "down", event: "broke", children: [], ...look }, "", palette);
  const digit = (text: string): Shape => ({ text, size: 22, fill: palette.text });
  const heap = (opens: boolean): Shape => ({
    ...heapShape("9", opens, palette),
    at: { x: 0, y: -34 },
    parts: [{ ...digit("9"), at: { x: 0, y: 39 } }],
  });
  const bound = [{ path: square(19, 4), fill: palette.ice, stroke: palette.block }, digit("2")];

  const rows: [Shape, string][] = [
    [node({ event: "fell", current: true }), text.key.current],
    [node({ onStack: true }), text.key.stack],
    [node({}), text.key.left],
    [node({ event: "fell" }), text.key.failed],
    [node({ event: "goal" }), text.key.goal],
    [node({ event: "untried" }), text.key.untried],
  ];
  if (folds) rows.push([heap(true), text.key.heap]);
  if (strategy === "pruned") rows.push([heap(false), text.key.saved]);
  if (strategy === "bounded") rows.push([{ parts: bound }, text.key.bound]);
  return (
    <div class="search-legend">
      <h2>{text.legend}</h2>
      <p>{text.terms}</p>
      <ul>
        {rows.map(([shape, meaning]) => (
          <li key={meaning}>
            <Sample shape={shape} />
            {meaning}
          </li>
        ))}
      </ul>
    </div>
  );
}
