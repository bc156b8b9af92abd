// The tree on the page: a picture, and over each of its nodes an item to point at, press or hear.
import type { Search, SearchState } from "../../../model/modes/search.ts";
import { isCut } from "../../../model/modes/tree.ts";
import type { Palette } from "../../../picture/palette.ts";
import { svgTag } from "../../../picture/svg.ts";
import { drawTree, type Placed } from "../../../picture/tree.ts";
import { named } from "../../../ui/controls.ts";
import { h, keepChildren, setAttribute, svgElement } from "../../../ui/dom.ts";
import type { Ui } from "../../ui.ts";
import { caption, describeNode } from "./sentences.ts";

/** A tree takes a whole frame to draw, so a fast search shows it only once in so many. */
const FRAMES_A_TREE = 8;

export function treePart(ui: Ui<SearchState, Search>): {
  part: HTMLElement;
  draw(palette: Palette): void;
} {
  const search = ui.actions.model;
  let placed: Placed[] = [];
  /** What the picture was last drawn from. */
  let drawn: unknown[] = [];
  /** The item that the keyboard is on, or else the current node's. */
  let active = 0;
  let shownStep = -1;
  let fastFrames = 0;

  const choose = ({ node: { branch, event } }: Placed): void => {
    // A cut is the step after its throw, and that is the step that explains it.
    if (branch) search.jumpTo(branch.step + (isCut(event) ? 1 : 0));
  };
  const point = (at?: Placed): void => {
    const route = at && at.node.event !== "untried" && !at.node.current ? at.node.route : undefined;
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
    const here = placed[active];
    const { fold, children } = here.node;
    const go = (index: number): void => {
      activate(index);
      point(placed[active]);
    };
    const keys: Record<string, () => unknown> = {
      ArrowDown: () => go(active + 1),
      ArrowUp: () => go(active - 1),
      ArrowRight: () =>
        fold === "closed" ? search.fold(here.node) : children[0] && go(active + 1),
      ArrowLeft: () =>
        fold && fold !== "closed"
          ? search.fold(here.node)
          : go(placed.indexOf(here.parent ?? here)),
      Home: () => go(0),
      End: () => go(placed.length - 1),
      Enter: () => choose(here),
    };
    if (!keys[event.key] || event.altKey) return;
    keys[event.key]();
    event.preventDefault();
  };
  const item = (index: number): HTMLElement => {
    const onclick = ({ target }: Event): void => {
      active = index;
      if (target === handle) search.fold(placed[index].node);
      else choose(placed[index]);
    };
    const handle = h("i");
    const onpointermove = ({ pointerType }: PointerEvent): void =>
      point(pointerType === "touch" ? undefined : placed[index]);
    return h(
      "div",
      {
        role: "treeitem",
        id: `node-${index}`,
        onclick,
        onpointermove,
        onpointerout: () => point(),
      },
      handle,
    );
  };
  const items = h("div");
  const picture = h("div", { "aria-hidden": "true" });
  const plot = h("div", { class: "plot" }, picture, items);
  const part = h(
    "div",
    { part: "tree", role: "tree", tabindex: 0, onkeydown, onblur: () => point() },
    plot,
  );
  named(ui, part, () => ui.text.tree);
  ui.bind(() => {
    part.hidden = !ui.state.tree;
    part.classList.toggle("whole", !!ui.state.tree?.whole);
  });

  function draw(palette: Palette): void {
    const {
      text,
      state: { tree, at, racing, moving, speed },
    } = ui;
    const isFast = racing || (moving && speed >= 20);
    if (isFast && fastFrames++ % FRAMES_A_TREE > 0) return;
    const from = [tree, text, JSON.stringify(palette)];
    if (!tree || from.every((source, index) => source === drawn[index])) return;
    drawn = from;
    const drawing = drawTree(tree.roots, (node) => caption(text, node), palette);
    const { width, height } = drawing;
    placed = drawing.placed;
    picture.replaceChildren(svgElement(svgTag(drawing)));
    plot.style.cssText = `--_wide:${width}px;aspect-ratio:${width}/${height}`;
    keepChildren(items, placed.length, item).forEach((element, index) => {
      const { node, level, x, y } = placed[index];
      (element as HTMLElement).style.cssText =
        `left:${(100 * x) / width}%;top:${(100 * y) / height}%`;
      setAttribute(element, "title", describeNode(text, node));
      setAttribute(element, "aria-level", level + 1);
      setAttribute(element, "aria-expanded", node.fold && node.fold !== "closed");
      setAttribute(element, "aria-current", node.current);
    });
    activate(
      at === shownStep
        ? Math.min(active, placed.length - 1)
        : Math.max(
            0,
            placed.findIndex(({ node }) => node.current),
          ),
    );
    shownStep = at;
  }
  return { part, draw };
}
