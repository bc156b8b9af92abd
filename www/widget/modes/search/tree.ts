// The tree on the page: a picture, and over each of its nodes an item to point at, press or hear.
import type { Search, SearchState } from "../../../model/modes/search.ts";
import { isCut, type TreeNode } from "../../../model/modes/tree.ts";
import { clamp } from "../../../model/squares.ts";
import type { Palette } from "../../../picture/palette.ts";
import { svgTag } from "../../../picture/svg.ts";
import { drawTree, type Placed } from "../../../picture/tree.ts";
import { named } from "../../../ui/controls.ts";
import { h, keepChildren, setAttribute, svgElement } from "../../../ui/dom.ts";
import { showSprites } from "../../../ui/sprites.ts";
import type { Ui, View } from "../../ui.ts";
import { caption, describeNode } from "./sentences.ts";

/** A tree takes most of a frame to draw, so a fast search shows it only once in so many. */
const FRAMES_A_TREE = 8;

const isOpen = ({ fold }: TreeNode): boolean | undefined => fold && fold !== "closed";

export function treePart(ui: Ui<SearchState, Search>): { part: HTMLElement } & Pick<View, "draw"> {
  const search = ui.actions.model;
  let placed: Placed[] = [];
  /** What the picture was last drawn from. */
  let drawn: unknown[] = [];
  /** The item that the keyboard is on, or else the current node's. */
  let active = 0;
  let shownStep = -1;
  let fastFrames = 0;

  const choose = ({ branch, event }: TreeNode): void => {
    // A cut is the step after its throw, and that is the step that explains it.
    if (branch) search.jumpTo(branch.step + (isCut(event) ? 1 : 0));
  };
  const point = (node?: TreeNode): void => {
    const route = node?.event === "untried" || node?.current ? undefined : node?.route;
    if (route === search.pointed) return;
    search.pointed = route;
    ui.refresh();
  };
  const activate = (index: number): void => {
    const item = items.children[index] as HTMLElement | undefined;
    if (!item) return;
    active = index;
    setAttribute(part, "aria-activedescendant", item.id);
    for (const each of items.children) each.classList.toggle("active", each === item);
    // Not `scrollIntoView`, which would scroll the page too.
    const [box, view] = [item.getBoundingClientRect(), part.getBoundingClientRect()];
    const overhang = (before: number, after: number): number =>
      Math.min(0, before - 40) + Math.max(0, after + 60);
    part.scrollBy(
      overhang(box.left - view.left, box.right - view.right),
      overhang(box.top - view.top, box.bottom - view.bottom),
    );
  };

  const onkeydown = (event: KeyboardEvent): void => {
    const { node, parent = placed[active] } = placed[active];
    const go = (index: number): void => {
      activate(index);
      point(placed[active].node);
    };
    const toggle = (): void => search.fold(node);
    const keys: Record<string, () => unknown> = {
      ArrowDown: () => go(active + 1),
      ArrowUp: () => go(active - 1),
      ArrowRight: () => (node.fold === "closed" ? toggle() : node.children[0] && go(active + 1)),
      ArrowLeft: () => (isOpen(node) ? toggle() : go(placed.indexOf(parent))),
      Home: () => go(0),
      End: () => go(placed.length - 1),
      Enter: () => choose(node),
    };
    if (!keys[event.key] || event.altKey) return;
    keys[event.key]();
    event.preventDefault();
  };
  const item = (index: number): HTMLElement => {
    const onclick = ({ target }: Event): void => {
      active = index;
      if (target === handle) search.fold(placed[index].node);
      else choose(placed[index].node);
    };
    const handle = h("i");
    const onpointermove = ({ pointerType }: PointerEvent): void =>
      point(pointerType === "touch" ? undefined : placed[index].node);
    const listeners = { onclick, onpointermove, onpointerout: () => point() };
    return h("div", { role: "treeitem", id: `node-${index}`, ...listeners }, handle);
  };
  const items = h("div");
  const picture = svgElement(svgTag({ left: 0, top: 0, width: 0, height: 0, shapes: [] }));
  setAttribute(picture, "aria-hidden", true);
  const plot = h("div", { class: "plot" }, picture, items);
  const onblur = (): void => point();
  const part = h("div", { part: "tree", role: "tree", tabindex: 0, onkeydown, onblur }, plot);
  named(ui, part, () => ui.text.tree);
  ui.bind(() => {
    part.hidden = !ui.state.tree;
    part.classList.toggle("whole", !!ui.state.tree?.whole);
  });

  function draw(palette: Palette): void {
    const { text } = ui;
    const { tree, at, racing, moving, speed } = ui.state;
    const isFast = racing || (moving && speed >= 20);
    if (isFast && fastFrames++ % FRAMES_A_TREE > 0) return;
    const from = [tree, text, palette];
    if (!tree || from.every((source, index) => source === drawn[index])) return;
    drawn = from;
    const drawing = drawTree(tree.roots, (node) => caption(text, node), palette);
    const { width, height } = drawing;
    placed = drawing.placed;
    showSprites(picture, drawing);
    // A small tree shrinks a little before it scrolls.
    plot.style.cssText = `min-width:${(tree.whole ? 0.8 : 1) * width}px;max-width:${width}px`;
    keepChildren(items, placed.length, item).forEach((element, index) => {
      const { node, level, x, y } = placed[index];
      element.style.cssText = `left:${(100 * x) / width}%;top:${(100 * y) / height}%`;
      setAttribute(element, "title", describeNode(text, node));
      setAttribute(element, "aria-level", level + 1);
      setAttribute(element, "aria-expanded", isOpen(node));
      setAttribute(element, "aria-current", node.current);
    });
    const current = placed.findIndex(({ node }) => node.current);
    activate(clamp(at === shownStep ? active : current, 0, placed.length - 1));
    shownStep = at;
  }
  return { part, draw };
}
