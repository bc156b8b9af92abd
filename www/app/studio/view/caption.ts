// What is on the board: its title above the verdict, and a line about it below.
import { h, setText } from "../../../ui/dom.ts";
import { iconButton, linkButton } from "../../shell/controls.ts";
import { stepExample } from "../dialogs/examples.ts";
import { showRules } from "../dialogs/rules.ts";
import { exampleOn, examples } from "../state/examples.ts";
import { pickedRow } from "../state/sheet.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { renderWith } from "./controls.ts";

/** Safari, and every browser on an iPhone, deletes storage that goes unvisited. */
const isForgetful = navigator.vendor.startsWith("Apple");

function titleOf({ sheet, shelf }: Studio): string {
  const { origin } = sheet;
  const example = exampleOn(sheet);
  if (example) return t().examples[example.id].name;
  if (origin.kind === "drawing") return shelf.nameOf(origin.drawing) || t().caption.drawing;
  const row = pickedRow(sheet);
  if (row !== undefined) return t().list.board(row + 1);
  return t().caption[origin.kind === "example" ? "file" : origin.kind];
}

export function createTitle(studio: Studio): HTMLElement {
  const stepper = (direction: "previous" | "next", by: number): HTMLElement => {
    const step = (): void => stepExample(studio, by);
    return iconButton(() => t().caption[direction], step, `icon ${direction}`);
  };
  const title = h("h2", { id: "title", tabindex: -1 });
  const position = h("span");
  const steppers = h(
    "div",
    { class: "steppers muted" },
    stepper("previous", -1),
    position,
    stepper("next", 1),
  );
  renderWith(studio, () => {
    const example = exampleOn(studio.sheet);
    setText(title, titleOf(studio));
    steppers.hidden = !example;
    setText(position, example ? `${examples.indexOf(example) + 1}/${examples.length}` : "");
  });
  return h("div", { class: "heading title" }, title, steppers);
}

/** Gives the lesson, or says whether the drawing is saved, and leads back to the one it replaced. */
export function createCaption(studio: Studio): HTMLElement {
  const goBack = (): void => {
    if (studio.wayBack) studio.openVersion(studio.wayBack);
    document.getElementById("title")?.focus();
  };
  const text = h("span", { "aria-live": "polite" });
  const rules = linkButton(() => t().rules.title, showRules);
  const back = linkButton("", goBack, "back");

  renderWith(studio, () => {
    const { sheet, standing } = studio;
    const { caption } = t();
    const example = exampleOn(sheet);
    const lesson = example ? t().examples[example.id].lesson : caption.aim;
    const isAtRisk = standing === "saved" && isForgetful;
    setText(text, standing ? caption[isAtRisk ? "savedInSafari" : standing] : lesson);
    text.className = standing === "refused" ? "warning" : "muted";
    setText(back, standing ? caption.backToEarlier : caption.back);
    back.hidden = !studio.wayBack;
  });
  return h("div", { class: "card caption" }, h("p", {}, text, " ", rules), back);
}
