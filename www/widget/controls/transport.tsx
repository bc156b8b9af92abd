import type { JSX } from "preact";
import { Button } from "../../ui/button.tsx";
import type { Text } from "../text.ts";
import type { Key } from "../view.ts";

/** Anything that steps and plays: a replay or a search. */
interface Player {
  step(by: 1 | -1): void;
  toggle(): void;
  seek(at: number): void;
}

interface TransportProps {
  player: Player;
  text: Text;
  canGoBack: boolean;
  canGoOn: boolean;
  playing: boolean;
}

/** Step back, play or pause, and step forward. */
export function Transport({
  player,
  text,
  canGoBack,
  canGoOn,
  playing,
}: TransportProps): JSX.Element {
  const toggle = playing ? "pause" : "play";
  return (
    <>
      <Button icon="back" label={text.back} enabled={canGoBack} onClick={() => player.step(-1)} />
      <Button
        class="primary"
        icon={toggle}
        label={text[toggle]}
        enabled={canGoBack || canGoOn}
        onClick={() => player.toggle()}
      />
      <Button
        icon="forward"
        label={text.forward}
        enabled={canGoOn}
        onClick={() => player.step(1)}
      />
    </>
  );
}

interface SliderProps {
  label: string;
  value: number;
  most: number;
  seek(value: number): void;
}

export function Slider({ label, value, most, seek }: SliderProps): JSX.Element {
  return (
    <input
      type="range"
      aria-label={label}
      max={most}
      value={value}
      disabled={most === 0}
      onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
    />
  );
}

export function transportKey({ key, direction, repeat }: Key, player: Player): boolean {
  if (direction) player.step(direction === "left" || direction === "up" ? -1 : 1);
  else if (key === "home") player.seek(0);
  else if (key === "end") player.seek(Infinity);
  else if (key !== " ") return false;
  else if (!repeat) player.toggle();
  return true;
}
