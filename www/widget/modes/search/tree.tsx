// The tree on the page: a picture, and over each of its nodes an item to point at, press or hear.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Search } from "../../../model/modes/search.ts";
import { type Forest, isCut, type TreeNode } from "../../../model/modes/tree.ts";
import type { Palette } from "../../../picture/palette.ts";
import type { Shape } from "../../../picture/shapes.ts";
import { svgTag, tagsOf } from "../../../picture/svg.ts";
import { edgesShape, type Layout, layOut, nodeShape } from "../../../picture/tree.ts";
import { elementOf } from "../../../ui/shapes.tsx";
import type { Text } from "../../text.ts";
import { distanceToShow, useMeasuring } from "./measuring.ts";
import type { SearchProps } from "./props.ts";
import { caption, describeNode } from "./sentences.ts";

/** A tree takes most of a frame to draw, so from this many steps a second it is drawn less often. */
const FAST = 20;
const FRAMES_A_TREE = 15;

const idOf = ({ branch, route }: TreeNode): string => `node-${branch?.step ?? route}`;
const isOpen = ({ fold }: TreeNode): boolean | undefined => fold && fold !== "closed";

/** Most nodes look as they did a step ago, wherever they have moved to. */
function Sprite({ shape }: { shape: Shape }): JSX.Element {
  return useMemo(() => elementOf({ name: "g", content: tagsOf(shape) }), [JSON.stringify(shape)]);
}

function picture({ placed, width, height }: Layout, text: Text, palette: Palette): JSX.Element {
  const { attributes } = svgTag({ left: 0, top: 0, width, height, shapes: [] });
  return (
    <svg {...attributes} aria-hidden="true">
      <Sprite shape={edgesShape(placed, palette)} />
      {placed.map(({ node, x, y }) => (
        <g key={idOf(node)} transform={`translate(${x} ${y})`}>
          <Sprite shape={nodeShape(node, caption(text, node), palette)} />
        </g>
      ))}
    </svg>
  );
}

/** The largest that the tree has been on its way, so that it does not zoom in and out as it goes. */
function useRoom({ now }: Forest, { width, height }: Layout): [number, number] {
  const room = useRef<[number, number]>([0, 0]);
  const [wide, tall] = now.step === 0 || now.event === "done" ? [0, 0] : room.current;
  room.current = [Math.max(wide, width), Math.max(tall, height)];
  return room.current;
}

/** Not `scrollIntoView`, which would scroll the page too. */
function reveal(scroller: Element, item: Element): void {
  const [box, view] = [item.getBoundingClientRect(), scroller.getBoundingClientRect()];
  // Room for its caption, and for its children.
  const margin = box.width;
  scroller.scrollBy(
    distanceToShow(box.left - margin, box.right + margin, [view.left, view.right]),
    distanceToShow(box.top - margin, box.bottom + 2 * margin, [view.top, view.bottom]),
  );
}

function goTo({ branch, event }: TreeNode, search: Search): void {
  // A cut is the step after its throw, and that is the step that explains it.
  if (branch) search.jumpTo(branch.step + (isCut(event) ? 1 : 0));
}

function Plot({
  forest,
  text,
  palette,
  model,
  session,
}: SearchProps & { forest: Forest }): JSX.Element {
  const layout = useMemo(() => layOut(forest.roots, (node) => caption(text, node)), [forest, text]);
  const { placed, width, height } = layout;
  const [wide, tall] = useRoom(forest, layout);
  // The item that the reader chose. At the next step, the current node takes over again.
  const [chosen, setChosen] = useState({ id: "", step: -1 });
  const find = (wanted: (node: TreeNode) => unknown): number =>
    placed.findIndex(({ node }) => wanted(node));
  const own = chosen.step === forest.now.step ? find((node) => idOf(node) === chosen.id) : -1;
  const active = own >= 0 ? own : find((node) => node.current);

  const scroller = useRef<HTMLDivElement>(null);
  const showActive = (): void => {
    const item = scroller.current?.querySelector(".active");
    if (scroller.current && item) reveal(scroller.current, item);
  };
  useMeasuring([scroller], showActive, [layout, active]);

  const point = (node?: TreeNode): void => {
    const isOnShow = node?.current && !node.onAnswer;
    const route = node?.event === "untried" || isOnShow ? undefined : node?.route;
    if (route === model.pointed) return;
    model.pointed = route;
    session.changed();
  };
  const choose = (node: TreeNode): void => setChosen({ id: idOf(node), step: forest.now.step });
  const nodeAt = ({ target }: Event): TreeNode | undefined =>
    placed.find(({ node }) => idOf(node) === (target as Element).id)?.node;
  const press = (node: TreeNode | undefined): void => {
    if (!node) return;
    choose(node);
    if (node.fold) model.fold(node);
    else goTo(node, model);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { node, parent = placed[active] } = placed[active];
    const move = (index: number): void => {
      if (!placed[index]) return;
      choose(placed[index].node);
      point(placed[index].node);
    };
    const keys: Record<string, () => unknown> = {
      ArrowDown: () => move(active + 1),
      ArrowUp: () => move(active - 1),
      ArrowRight: () =>
        node.fold === "closed" ? press(node) : node.children[0] && move(active + 1),
      ArrowLeft: () => (isOpen(node) ? press(node) : move(placed.indexOf(parent))),
      Home: () => move(0),
      End: () => move(placed.length - 1),
      Enter: () => goTo(node, model),
    };
    if (!keys[event.key] || event.altKey) return;
    keys[event.key]();
    event.preventDefault();
  };

  const sizes = { "--_wide": wide, "--_tall": tall };
  return (
    <div part="tree" class={forest.whole ? "whole" : undefined} style={sizes}>
      <div class="scroller" ref={scroller}>
        <div class="plot" style={{ width: `calc(${width} * var(--_unit))` }}>
          {picture(layout, text, palette)}
          {/* WebKit exposes a tree only if it holds nothing but items. */}
          <div
            role="tree"
            tabIndex={0}
            aria-label={text.tree}
            aria-activedescendant={idOf(placed[active].node)}
            onKeyDown={onKeyDown}
            onBlur={() => point()}
            onClick={(event) => press(nodeAt(event))}
            onPointerMove={(event) => event.pointerType !== "touch" && point(nodeAt(event))}
            onPointerLeave={() => point()}
          >
            {placed.map(({ node, level, x, y }, index) => (
              // biome-ignore lint/a11y/useFocusableInteractive: the tree keeps the focus.
              <div
                key={idOf(node)}
                id={idOf(node)}
                role="treeitem"
                class={index === active ? "active" : undefined}
                style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
                title={describeNode(text, node)}
                aria-level={level + 1}
                aria-expanded={isOpen(node)}
                aria-current={node.current}
              />
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}

export function TreePart(props: SearchProps & { forest: Forest }): JSX.Element {
  const { state, text, palette, model } = props;
  const shown = useRef({ forest: props.forest, frames: 0 }).current;
  const isFast = state.racing || (state.moving && state.speed >= FAST);
  if (!isFast || ++shown.frames % FRAMES_A_TREE === 0) shown.forest = props.forest;
  const { forest } = shown;
  // The board moves in every frame, and the tree only once a step.
  return useMemo(() => <Plot {...props} forest={forest} />, [forest, text, palette, model]);
}
