// A figure as the text that is sent.
import { type Figure, writeFigure } from "../../../model/figure.ts";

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
