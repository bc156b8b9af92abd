import { h } from "../../../ui/dom.ts";
import { liveText } from "../../shell/index.ts";
import type { Mode } from "../state/link.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { renderWith } from "./controls.ts";

const order: Mode[] = ["replay", "edit", "play", "search"];

function labelOf(mode: Mode): Node[] {
  const label = liveText(() => t().tabs[mode]);
  if (mode !== "search") return [label];
  const short = liveText(() => t().tabs.searchShort);
  return [h("span", { class: "wide" }, label), h("span", { class: "narrow" }, short)];
}

/** `onPress` is for a click or Enter, but not for the arrow keys, which stay among the tabs. */
export function createTabs(studio: Studio, onPress: (mode: Mode) => void): HTMLElement {
  const tabs = order.map((mode) => {
    const onclick = (): void => {
      studio.setMode(mode);
      onPress(mode);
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
    const at = shown.findIndex(({ mode }) => mode === studio.sheet.mode);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % shown.length, Home: 0, End: -1 }[
      event.key
    ];
    const tab = to === undefined ? undefined : shown.at(to);
    if (!tab) return;
    event.preventDefault();
    tab.element.focus();
    studio.setMode(tab.mode);
  };

  const list = h(
    "div",
    { class: "segmented tabs", role: "tablist", onkeydown },
    ...tabs.map(({ element }) => element),
  );
  renderWith(studio, () => {
    list.ariaLabel = t().tabs.label;
    for (const { mode, element } of tabs) {
      const selected = mode === studio.sheet.mode;
      element.ariaSelected = `${selected}`;
      element.tabIndex = selected ? 0 : -1;
      // Only a link leads to a replay.
      element.hidden = mode === "replay" && !selected && !studio.sheet.route;
    }
  });
  return list;
}
