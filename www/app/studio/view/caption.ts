import { h, setText } from "../../../ui/dom.ts";
import { liveText } from "../../shell/index.ts";
import { openExample } from "../dialogs/examples.ts";
import { showRules } from "../dialogs/rules.ts";
import { exampleOf, examples } from "../state/examples.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { renderWith } from "./controls.ts";

/** Says what is on the board and whether it is saved, and leads back to the drawing it replaced. */
export function createCaption(studio: Studio, focusGame: () => void): HTMLElement {
  const stepper = (direction: "previous" | "next", by: number): HTMLElement => {
    const onclick = (): void => {
      const at = examples.findIndex(({ board }) => board === studio.sheet.board);
      openExample(studio, examples[(at + by + examples.length) % examples.length]);
      focusGame();
    };
    const label = h(
      "span",
      { class: "visually-hidden" },
      liveText(() => t().caption[direction]),
    );
    return h("button", { type: "button", class: `icon ${direction}`, onclick }, label);
  };
  const goBack = (): void => {
    const { leftBehind } = studio.sheet;
    if (!leftBehind) return;
    studio.open({ ...leftBehind, origin: "drawing", mode: "edit" });
    title.focus();
  };

  const title = h("h2", { tabindex: -1 });
  const text = h("span", { "aria-live": "polite" });
  const position = h("span", {});
  const steppers = h(
    "div",
    { class: "steppers muted" },
    stepper("previous", -1),
    position,
    stepper("next", 1),
  );
  const rules = h(
    "button",
    { type: "button", class: "link", onclick: showRules },
    liveText(() => t().rules.title),
  );
  const back = h("button", { type: "button", class: "link back", onclick: goBack });

  renderWith(studio, () => {
    const { origin, board, leftBehind } = studio.sheet;
    const { caption } = t();
    const example = origin === "drawing" ? undefined : exampleOf(board);
    let message = example ? t().examples[example.id].lesson : caption.aim;
    if (origin === "drawing") message = studio.saved ? caption.saved : caption.unsaved;

    title.textContent = example
      ? t().examples[example.id].name
      : caption[origin === "example" ? "file" : origin];
    setText(text, message);
    text.className = studio.saved ? "muted" : "warning";
    steppers.hidden = !example;
    position.textContent = example ? `${examples.indexOf(example) + 1}/${examples.length}` : "";
    back.textContent = origin === "drawing" ? caption.backToEarlier : caption.back;
    back.hidden = !leftBehind || leftBehind.board === board;
  });
  return h(
    "div",
    { class: "card caption" },
    h("div", { class: "heading" }, title, steppers),
    h("p", {}, text, " ", rules),
    back,
  );
}
