import { button } from "../../ui/controls.ts";
import type { Key, Ui } from "../ui.ts";

/** Anything that steps and plays: a replay or a search. */
export interface Player {
  step(by: 1 | -1): void;
  toggle(): void;
  seek(at: number): void;
}

/** Step back, play or pause, and step forward. */
export function transport(
  ui: Ui,
  player: Player,
  can: { back(): boolean; forward(): boolean; pause(): boolean },
): HTMLElement[] {
  const stepper = (name: "back" | "forward", by: 1 | -1): HTMLElement =>
    button(ui, {
      label: () => ui.text[name],
      icon: () => name,
      iconOnly: true,
      enabled: can[name],
      action: () => player.step(by),
    });
  const toggleName = (): "play" | "pause" => (can.pause() ? "pause" : "play");
  const toggle = button(ui, {
    label: () => ui.text[toggleName()],
    icon: toggleName,
    iconOnly: true,
    class: "primary",
    enabled: () => can.back() || can.forward(),
    action: () => player.toggle(),
  });
  return [stepper("back", -1), toggle, stepper("forward", 1)];
}

export function transportKey(player: Player, { key, direction, repeat }: Key): boolean {
  if (direction) player.step(direction === "left" || direction === "up" ? -1 : 1);
  else if (key === "home") player.seek(0);
  else if (key === "end") player.seek(Infinity);
  else if (key !== " ") return false;
  else if (!repeat) player.toggle();
  return true;
}

/** Shows only where the squares are small. */
export const zoomButton = (ui: Ui): HTMLElement =>
  button(ui, {
    label: () => ui.text.zoom,
    icon: () => "zoom",
    iconOnly: true,
    pressed: () => ui.state.zoomed,
    shown: () => ui.state.zoomable,
    action: () => ui.actions.toggleZoom(),
  });

/** Stops a long search for the answer, or starts it again. */
export const stopButton = (ui: Ui, wanted: () => boolean): HTMLElement =>
  button(ui, {
    label: () => (ui.state.best.status === "stopped" ? ui.text.again : ui.text.stop),
    class: "stop",
    shown: () => wanted() && /searching|stopped/.test(ui.state.best.status),
    action: () => ui.actions.toggleSearch(),
  });
