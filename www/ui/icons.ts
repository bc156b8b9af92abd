import { setAttribute, svgElement } from "./dom.ts";

/** Outlines on a 16 × 16 grid. Fonts draw such symbols unevenly, and some as emoji. */
const ICONS = {
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  left: "M13 8H3M7 4 3 8l4 4",
  right: "M3 8h10M9 4l4 4-4 4",
  play: "M5 3v10l8-5z",
  pause: "M4.5 3.5h1.5v9H4.5zM10 3.5h1.5v9H10z",
  back: "M3 3v10M13 3.5v9L6 8z",
  forward: "M13 3v10M3 3.5v9L10 8z",
  undo: "M6 3 3 6l3 3M3 6h7a3 3 0 0 1 0 7H7",
  redo: "m10 3 3 3-3 3M13 6H6a3 3 0 0 0 0 7h3",
  block: "M3.5 3.5h9v9h-9z",
  erase: "M13 13H6L2.5 9.5l7-7 4 4L7 13M6 6l4 4",
  stone: "M8 3a5 5 0 1 0 .01 0z",
  goal: "M8 2a6 6 0 1 0 .01 0zM8 6a2 2 0 1 0 .01 0z",
  zoom: "M7 2a5 5 0 1 0 .01 0zM11 11l3 3M5 7h4M7 5v4",
  pan: "M8 2v12M2 8h12M6 4l2-2 2 2M6 12l2 2 2-2M4 6 2 8l2 2M12 6l2 2-2 2",
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  const attributes = { viewBox: "0 0 16 16", "aria-hidden": "true" };
  const element = svgElement({ name: "svg", attributes, content: [{ name: "path" }] });
  setIcon(element, name);
  return element;
}

export function setIcon(icon: Element, name: IconName): void {
  const isSolid = /play|pause|back|forward|block|stone/.test(name);
  setAttribute(icon, "class", isSolid ? "icon filled" : "icon");
  setAttribute(icon.children[0], "d", ICONS[name]);
}
