// The SVG back end. It uses no ids, styles or links, so a picture survives any host or editor.
import { BASELINE, type Drawing, FONT, type Shape } from "./shapes.ts";

export interface Tag {
  name: string;
  attributes?: Record<string, string | number | undefined>;
  content?: Tag[] | string;
}

/** Two decimals are finer than any screen. */
const short = (text: string): string => text.replace(/(\.\d\d)\d+(?![\de])/g, "$1");

export function tagsOf(shape: Shape, inherited = 1): Tag[] {
  const { at, turn, scale = 1, parts = [], copies } = shape;
  const { path, fill, stroke, width, dash, text, size = 0 } = shape;
  // On each path and not on their group, as a canvas does it.
  const alpha = inherited * (shape.opacity ?? 1);
  const opacity = alpha < 1 ? alpha.toFixed(2) : undefined;
  const copied = (part: Shape): Shape =>
    copies ? { ...part, path: copies.map(({ x, y }) => `M${x} ${y}${part.path}`).join("") } : part;

  const tags = parts.flatMap((part) => tagsOf(copied(part), alpha));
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
  const content = [...head, ...shapes.flatMap((shape) => tagsOf(shape))];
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
