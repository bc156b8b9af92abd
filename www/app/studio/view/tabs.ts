import { h, setAttribute } from "../../../ui/dom.ts";
import { liveText } from "../../shell/index.ts";
import type { Tab } from "../state/sheet.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { renderWith } from "./controls.ts";

const order: Tab[] = ["replay", "edit", "play", "search"];

function labelOf(mode: Tab): Node[] {
  const label = liveText(() => t().tabs[mode]);
  if (mode !== "search") return [label];
  const short = liveText(() => t().tabs.searchShort);
  return [h("span", { class: "wide" }, label), h("span", { class: "narrow" }, short)];
}

export function createTabs(studio: Studio): HTMLElement {
  const tabs = order.map((mode) => {
    // A click or Enter starts the game. The arrow keys stay among the tabs.
    const onclick = (): void => {
      studio.setTab(mode);
      if (mode === "play") document.getElementById("board")?.focus({ preventScroll: true });
    };
    const attributes = {
      type: "button",
      role: "tab",
      id: `tab-${mode}`,
      "aria-controls": "board",
      onclick,
    };
    return { mode, element: h("button", attributes, ...labelOf(mode)) };
  });

  const onkeydown = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const shown = tabs.filter(({ element }) => !element.hidden);
    const at = shown.findIndex(({ mode }) => mode === studio.sheet.figure.mode);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % shown.length, Home: 0, End: -1 }[
      event.key
    ];
    const tab = to === undefined ? undefined : shown.at(to);
    if (!tab) return;
    event.preventDefault();
    tab.element.focus();
    studio.setTab(tab.mode);
  };

  const list = h(
    "div",
    { class: "segmented tabs", role: "tablist", onkeydown },
    ...tabs.map(({ element }) => element),
  );
  renderWith(studio, () => {
    setAttribute(list, "aria-label", t().tabs.label);
    for (const { mode, element } of tabs) {
      const selected = mode === studio.sheet.figure.mode;
      setAttribute(element, "aria-selected", selected);
      element.tabIndex = selected ? 0 : -1;
      element.hidden = mode === "replay" && !studio.sheet.hasReplay;
    }
  });
  return list;
}
