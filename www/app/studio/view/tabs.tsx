import type { JSX } from "preact";
import { Button } from "../../../ui/button.tsx";
import type { Studio, Tab } from "../state/studio.ts";
import { t } from "../text/index.ts";

interface TabsProps {
  studio: Studio;
  /** `byArrow` is true while the focus should stay among the tabs. */
  onChoose(tab: Tab, byArrow: boolean): void;
}

export function Tabs({ studio, onChoose }: TabsProps): JSX.Element {
  const text = t().tabs;
  const { mode } = studio.figure;
  const tabs: Tab[] = ["edit", "play", "search"];
  if (studio.visit.hasReplay) tabs.unshift("replay");

  const onKeyDown = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(mode as Tab);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[
      event.key
    ];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    const tab = tabs.at(to) as Tab;
    event.preventDefault();
    document.getElementById(`tab-${tab}`)?.focus();
    onChoose(tab, true);
  };
  return (
    <div class="segmented tabs" role="tablist" aria-label={text.label} onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <Button
          key={tab}
          id={`tab-${tab}`}
          role="tab"
          aria-controls="board"
          aria-selected={tab === mode}
          tabIndex={tab === mode ? 0 : -1}
          onClick={() => onChoose(tab, false)}
        >
          <span class="wide-only">{text[tab]}</span>
          <span class="narrow-only">{tab === "search" ? text.searchShort : text[tab]}</span>
        </Button>
      ))}
    </div>
  );
}
