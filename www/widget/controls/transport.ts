import { h, setAttribute } from "../../ui/dom.ts";
import { ICONS } from "../../ui/icons.ts";
import type { Figure } from "../figure/figure.ts";
import type { Player } from "../modes/player.ts";
import { button, live, named } from "./button.ts";

const SPEEDS = [1, 2, 4, 0.5];

/** The row under the board: step, play, scrub and speed. */
export function transport(figure: Figure, player: Player): HTMLElement {
  const { playback } = player;
  const stepper = (name: "back" | "forward", by: 1 | -1): HTMLElement =>
    button(figure, {
      label: () => figure.text[name],
      icon: () => ICONS[name],
      iconOnly: true,
      enabled: () => playback.at !== (by < 0 ? 0 : playback.moves.length),
      action: () => player.step(by),
    });
  const toggleName = (): "play" | "pause" => (playback.playing ? "pause" : "play");
  const toggle = button(figure, {
    label: () => figure.text[toggleName()],
    icon: () => ICONS[toggleName()],
    iconOnly: true,
    class: "primary",
    enabled: () => playback.moves.length > 0,
    action: () => player.toggle(),
  });

  const oninput = (): void => {
    player.seek(slider.valueAsNumber);
    figure.refresh();
  };
  const slider: HTMLInputElement = h("input", { type: "range", oninput });
  figure.bind(() => {
    const { length } = playback.moves;
    setAttribute(slider, "max", `${length}`);
    slider.disabled = length === 0;
    slider.valueAsNumber = playback.at;
    slider.style.setProperty("--_filled", `${(100 * playback.at) / (length || 1)}%`);
  });

  const speed = button(figure, {
    label: () => `${playback.speed}×`,
    class: "speed",
    action: () => {
      playback.speed = SPEEDS[SPEEDS.indexOf(playback.speed) + 1] ?? 1;
    },
  });
  return h(
    "div",
    { part: "controls" },
    stepper("back", -1),
    toggle,
    stepper("forward", 1),
    named(figure, slider, () => figure.text.position),
    live(figure, h("span", { class: "count" }), () => `${playback.at} / ${playback.moves.length}`),
    named(figure, speed, () => `${figure.text.speed} ${playback.speed}×`),
  );
}
