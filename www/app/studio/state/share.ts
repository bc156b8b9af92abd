// What Share and Export give, all from the sheet.
import { type Figure, writeFigure } from "../../../model/figure.ts";
import { toLetters } from "../../../model/route.ts";
import type { Snapshot } from "../../../model/session.ts";
import { inMode } from "./link.ts";
import { doubtsOf } from "./marking.ts";
import type { Sheet } from "./sheet.ts";

/** The figure on show, given the throw or search step that the element is at. */
export function onShow({ figure, game }: Sheet, at: number): Figure {
  if (figure.mode === "play")
    return { ...inMode(figure, "play"), route: game, at: game.length || null };
  return { ...inMode(figure, figure.mode), at: at || null, spoilers: figure.spoilers };
}

export const challengeOf = (shown: Figure): Figure => inMode(shown, "play");

/** It plays the route on show from the start. With none on show, that is a shortest one. */
export const replayOf = (shown: Figure): Figure => ({ ...inMode(shown, "replay"), at: null });

/** Only Play, before a throw, has no route on show. */
const showsRoute = ({ mode, route }: Figure): boolean => mode !== "play" || route !== "";

/** Someone who has drawn a board, or thrown on it, most likely wants to show its route. */
export function usualEmbedMode(shown: Figure): Figure["mode"] {
  return shown.mode === "search" || shown.whatIf || !showsRoute(shown) ? shown.mode : "replay";
}

/** What is on show, as a figure in any mode. */
export function embedOf(shown: Figure, mode: Figure["mode"]): Figure {
  const figure = inMode(shown, mode);
  // A still figure shows its route only when it is told a throw. An editor has no route to tell of.
  if (mode === "view" && showsRoute(shown)) return { ...figure, at: figure.at ?? 0 };
  return mode === "edit" && shown.route ? { ...figure, at: null } : figure;
}

/** Writes out a route that is not proved shortest, since the next search may stop at another. */
export function withRouteOf(state: Snapshot | undefined, figure: Figure): Figure {
  const takesRoute = figure.mode === "view" || figure.mode === "replay";
  const isUnproven = takesRoute && state && doubtsOf(state).includes("unproven");
  return isUnproven ? { ...figure, route: toLetters(state.best.route) } : figure;
}

/** The page has no still figure, so a link to one opens the tab that shows the same. */
export function liveOf(embed: Figure): Figure {
  if (embed.mode !== "view") return embed;
  return inMode(embed, embed.route ? "replay" : embed.at === null ? "play" : "edit");
}

export type Look = "shown" | "strip" | "noTree" | "bare";

/** A game with no throw yet has no strip, which would be of the answer. */
export function looksOf(shown: Figure): Look[] {
  if (shown.mode === "search" && shown.tree) return ["shown", "noTree", "bare"];
  const hasStrip = shown.mode !== "search" && showsRoute(shown);
  return hasStrip ? ["shown", "strip", "bare"] : ["shown", "bare"];
}

/** The figure that Export draws. */
export function pictureOf(shown: Figure, look: Look): Figure {
  if (look === "strip") return { ...inMode(shown, "view"), at: 0 };
  if (look === "bare") return { ...inMode(shown, "view"), route: "", at: null };
  if (look === "noTree") return { ...shown, tree: false };
  return embedOf(shown, shown.mode === "play" ? "view" : shown.mode);
}

/** A few letters that differ from text to text. */
export function fingerprint(text: string): string {
  const hash = [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 60_466_169, 0);
  return hash.toString(36);
}

/** For hosts that take only images: the picture, linked to the live figure. */
export function writeMarkdown(alt: string, picture: string, link: string): string {
  return `[![${alt}](${picture})](${link.replaceAll("(", "%28").replaceAll(")", "%29")})`;
}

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
