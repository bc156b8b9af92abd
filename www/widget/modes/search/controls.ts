import { h, setAttribute } from "../../../ui/dom.ts";
import { ICONS } from "../../../ui/icons.ts";
import { button, named } from "../../controls/button.ts";
import type { Figure } from "../../figure/figure.ts";
import type { SearchMode } from "./index.ts";

/** Steps a second. The last is thousands a frame. */
const SPEEDS = [1, 2, 5, 20, 100, 5000, 500_000];

/** Step, play, scrub and speed; then the three ways to jump ahead. */
export function searchControls(figure: Figure, mode: SearchMode): HTMLElement {
  const unfinished = (): boolean => !mode.run.done;
  const stepper = (name: "back" | "forward", by: 1 | -1): HTMLElement =>
    button(figure, {
      label: () => figure.text[name],
      icon: () => ICONS[name],
      iconOnly: true,
      enabled: by > 0 ? unfinished : () => mode.at() > 0,
      action: () => mode.step(by),
    });
  const toggleName = (): "play" | "pause" => (mode.run.moving ? "pause" : "play");
  const toggle = button(figure, {
    label: () => figure.text[toggleName()],
    icon: () => ICONS[toggleName()],
    iconOnly: true,
    class: "primary",
    action: () => mode.toggle(),
  });
  const jump = (name: "skip" | "next" | "end", action: () => void): HTMLElement =>
    button(figure, { label: () => mode.text[name], enabled: unfinished, action });

  const oninput = (): void => {
    mode.jumpTo(slider.valueAsNumber);
    figure.refresh();
  };
  const slider: HTMLInputElement = h("input", { type: "range", oninput });
  figure.bind(() => {
    const { now, furthest } = mode.run;
    setAttribute(slider, "max", `${furthest}`);
    slider.valueAsNumber = now.step;
    slider.style.setProperty("--_filled", `${(100 * now.step) / furthest}%`);
  });

  const option = (value: number): HTMLElement =>
    h("option", { value, selected: value === mode.speed }, `${value}/s`.replace("000/", "k/"));
  const onchange = (): void => {
    mode.speed = Number(speed.value);
  };
  const speed: HTMLSelectElement = h("select", { onchange }, ...SPEEDS.map(option));

  return h(
    "div",
    { part: "controls", class: "search" },
    h(
      "div",
      { class: "transport" },
      stepper("back", -1),
      toggle,
      stepper("forward", 1),
      named(figure, slider, () => mode.text.step),
      named(figure, speed, () => figure.text.speed),
    ),
    h(
      "div",
      { class: "row" },
      jump("skip", () => mode.run.skip()),
      jump("next", () => mode.run.findGoal()),
      jump("end", () => mode.run.seek(Infinity)),
    ),
  );
}
