// What Share and Export give, all from the sheet.
import { type Figure, writeFigure } from "../../../model/figure.ts";
import { inMode } from "./link.ts";
import type { Sheet } from "./sheet.ts";

/** The figure on show, given the throw or search step that the element is at. */
export function onShow({ figure, game }: Sheet, at: number): Figure {
  if (figure.mode === "play") return { ...figure, route: game, at: game.length || null };
  return { ...inMode(figure, figure.mode), at: at || null, spoilers: figure.spoilers };
}

export const challengeOf = (shown: Figure): Figure => inMode(shown, "play");

/** It plays the route on show from the start. With none on show, that is a shortest one. */
export const replayOf = (shown: Figure): Figure => ({ ...inMode(shown, "replay"), at: null });

const escapeHtml = (text: string): string =>
  text.replace(/[&"<]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The HTML that puts a figure in someone else's page. */
export function writeSnippet(figure: Figure): string {
  const attributes = Object.entries(writeFigure(figure)).map(([name, value]) =>
    value ? `${name}="${escapeHtml(value)}"` : name,
  );
  return `<script src="curling-board.js"></script>\n<curling-board ${attributes.join(" ")}></curling-board>`;
}

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE = /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|.+\.local|[\w-]+)$/;

/** Who can open a link to this address. */
export function reachOf({ protocol, hostname }: URL): "computer" | "network" | "anyone" {
  if (!protocol.startsWith("http") || LOOPBACK.test(hostname)) return "computer";
  return PRIVATE.test(hostname) ? "network" : "anyone";
}
