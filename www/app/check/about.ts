import { knownMistakes, type Mistake } from "../../engine/check.ts";
import { h } from "../../ui/dom.ts";
import { liveText } from "../shell/index.ts";
import { say, t } from "./text/index.ts";

function entry(mistake: Mistake): HTMLElement {
  const name = liveText(() => t().mistake(mistake).name);
  const explanation = liveText(() => t().mistake(mistake).explanation);
  return h("div", {}, h("dt", {}, name), h("dd", { class: "muted" }, explanation));
}

/** The foot of the page: the mistakes that it knows, and the command that does the same. */
export function about(): HTMLElement {
  const list = h("dl");
  knownMistakes().then(
    (mistakes) => list.append(...mistakes.map(entry)),
    // The first step says why wasm did not start.
    () => list.remove(),
  );
  return h(
    "div",
    { class: "about" },
    h("details", { class: "card" }, h("summary", {}, say("known")), list),
    h("p", { class: "muted" }, say("command"), " ", h("code", {}, "curling check -- ./a.out")),
  );
}
