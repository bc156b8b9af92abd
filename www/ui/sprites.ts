import type { Drawing } from "../picture/shapes.ts";
import { tagsOf } from "../picture/svg.ts";
import { setAttribute, svgElement } from "./dom.ts";

/** What each element shows, wherever it stands. */
const looks = new WeakMap<Element, string>();

/**
 * Makes an `<svg>` show a drawing. An element that looks like a shape is moved to its place, which
 * costs far less than a new one. So shapes keep no order, except that one with no place lies lowest.
 */
export function showSprites(svg: Element, { width, height, shapes }: Drawing): void {
  const spare = [...svg.children];
  for (const { at, ...shape } of shapes) {
    const look = JSON.stringify(shape);
    const found = spare.findIndex((element) => looks.get(element) === look);
    const sprite =
      found < 0
        ? svg.insertBefore(
            svgElement({ name: "g", content: tagsOf(shape) }),
            at ? null : svg.firstChild,
          )
        : spare.splice(found, 1)[0];
    looks.set(sprite, look);
    setAttribute(sprite, "transform", at && `translate(${at.x} ${at.y})`);
  }
  for (const element of spare) element.remove();
  setAttribute(svg, "viewBox", `0 0 ${width} ${height}`);
}
