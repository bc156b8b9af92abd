import type { JSX } from "preact";

/** Outlines on a 16 × 16 grid. Fonts draw such symbols unevenly, and some as emoji. */
const OUTLINES = {
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  left: "M13 8H3M7 4 3 8l4 4",
  right: "M3 8h10M9 4l4 4-4 4",
  back: "M10 3 5 8l5 5",
  forward: "m6 3 5 5-5 5",
  more: "m4 6 4 4 4-4",
  close: "m3.5 3.5 9 9m0-9-9 9",
  menu: "M2 3.5h12M2 8h12M2 12.5h12",
  theme: "M8 2a6 6 0 1 0 .01 0zM8 2v12M6.5 3v10M5 3.5v9M3.5 5v6",
  undo: "M6 3 3 6l3 3M3 6h7a3 3 0 0 1 0 7H7",
  redo: "m10 3 3 3-3 3M13 6H6a3 3 0 0 0 0 7h3",
  zoom: "M7 2a5 5 0 1 0 .01 0zM11 11l3 3M5 7h4M7 5v4",
  pan: "M8 2v12M2 8h12M6 4l2-2 2 2M6 12l2 2 2-2M4 6 2 8l2 2M12 6l2 2-2 2",
};

const SOLIDS = {
  play: "M5 3v10l8-5z",
  pause: "M4.5 3.5h1.5v9H4.5zM10 3.5h1.5v9H10z",
};

const PATHS = { ...OUTLINES, ...SOLIDS };
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={name in SOLIDS ? "icon solid" : "icon"} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
