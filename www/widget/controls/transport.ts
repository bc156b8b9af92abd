import { button } from "../../ui/controls.ts";
import type { Key, Ui } from "../ui.ts";
import { iconButton } from "./buttons.ts";

/** Anything that steps and plays: a replay or a search. */
interface Player {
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
  const toggleName = (): "play" | "pause" => (can.pause() ? "pause" : "play");
  const toggle = button(ui, {
    label: () => ui.text[toggleName()],
    icon: toggleName,
    iconOnly: true,
    class: "primary",
    enabled: () => can.back() || can.forward(),
    action: () => player.toggle(),
  });
  const back = iconButton(ui, "back", { enabled: can.back, action: () => player.step(-1) });
  const forward = iconButton(ui, "forward", { enabled: can.forward, action: () => player.step(1) });
  return [back, toggle, forward];
}

export function transportKey(player: Player, { key, direction, repeat }: Key): boolean {
  if (direction) player.step(direction === "left" || direction === "up" ? -1 : 1);
  else if (key === "home") player.seek(0);
  else if (key === "end") player.seek(Infinity);
  else if (key !== " ") return false;
  else if (!repeat) player.toggle();
  return true;
}
