// The SVG back end. It uses no styles and no outside links, so a picture survives any host or editor.
import { BASELINE, type Drawing, FONT, type Shape } from "./shapes.ts";

export interface Tag {
  name: string;
  attributes?: Record<string, string | number | undefined>;
  content?: Tag[] | string;
}

/** Two decimals are finer than any screen. */
const short = (text: string): string => text.replace(/(\.\d\d)\d+(?![\de])/g, "$1");

/** A short name that follows from a text. */
function hashOf(text: string): string {
  let hash = 0;
  for (const letter of text) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}

/** The ids of the repeated shapes that are written so far, by their JSON. */
type Written = Map<string, string>;

/** Writes a shape the first time, and refers to it after that. */
function repeatedTag(shape: Shape, inherited: number, written: Written): Tag {
  const key = JSON.stringify([shape, inherited]);
  const earlier = written.get(key);
  if (earlier) return { name: "use", attributes: { href: `#${earlier}` } };
  // Pictures that are pasted into one page share their ids, so an id must say what it draws.
  const id = `c${written.size}-${hashOf(key)}`;
  written.set(key, id);
  const content = tagsOf({ ...shape, repeated: false }, inherited, written);
  return { name: "g", attributes: { id }, content };
}

export function tagsOf(shape: Shape, inherited = 1, written: Written = new Map()): Tag[] {
  if (shape.repeated) return [repeatedTag(shape, inherited, written)];
  const { at, turn, scale = 1, parts = [], copies } = shape;
  const { path, fill, stroke, width, dash, text, size = 0 } = shape;
  // On each path and not on their group, as a canvas does it.
  const alpha = inherited * (shape.opacity ?? 1);
  const opacity = alpha < 1 ? alpha.toFixed(2) : undefined;
  const copied = (part: Shape): Shape =>
    copies ? { ...part, path: copies.map(({ x, y }) => `M${x} ${y}${part.path}`).join("") } : part;

  const tags = parts.flatMap((part) => tagsOf(copied(part), alpha, written));
  if (path) {
    const line = stroke && { stroke, "stroke-width": width, "stroke-dasharray": dash?.join(" ") };
    tags.unshift({ name: "path", attributes: { d: short(path), fill, opacity, ...line } });
  }
  if (text) {
    const font = { y: short(`${size * BASELINE}`), "font-size": short(`${size}`) };
    tags.unshift({ name: "text", attributes: { ...font, fill, opacity }, content: text });
  }
  const moves = [
    at && `translate(${at.x} ${at.y})`,
    turn && `rotate(${turn})`,
    scale !== 1 && `scale(${scale})`,
  ];
  const transform = short(moves.filter(Boolean).join(" "));
  return transform ? [{ name: "g", attributes: { transform }, content: tags }] : tags;
}

/** The `<svg>` element of a drawing whose units are pixels. */
export function svgTag({ left, top, width, height, shapes }: Drawing, head: Tag[] = []): Tag {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: short(`${left} ${top} ${width} ${height}`),
    width: Math.round(width),
    height: Math.round(height),
    role: "img",
    fill: "none",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "font-family": FONT,
    "font-weight": 600,
    "text-anchor": "middle",
  };
  const content = [...head, ...tagsOf({ parts: shapes })];
  return { name: "svg", attributes, content };
}

/** Users' text stays text. A character that XML forbids would spoil the whole file. */
const escaped = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function writeTag({ name, attributes = {}, content = [] }: Tag): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const start = name + given.map(([key, value]) => ` ${key}="${escaped(`${value}`)}"`).join("");
  const inside = typeof content === "string" ? escaped(content) : content.map(writeTag).join("");
  return inside ? `<${start}>${inside}</${name}>` : `<${start}/>`;
}
