// What the two back ends draw. They know these shapes, and nothing of curling.

export interface Point {
  x: number;
  y: number;
}

/** A path, a text, a group of other shapes, or all three, moved, turned and scaled as one. */
export interface Shape {
  at?: Point;
  /** In degrees, clockwise. */
  turn?: number;
  scale?: number;
  opacity?: number;
  /** SVG path data. */
  path?: string;
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  /** Centred on 0,0, in the fill colour. */
  text?: string;
  size?: number;
  parts?: Shape[];
  /** Draws the parts at each of these points. They must be plain paths that fit in one `TILE`. */
  copies?: Point[];
  /** The very same shape may come again, so a file should hold it only once. */
  repeated?: boolean;
}

/** Shapes, and the box that is to be shown. */
export interface Drawing {
  left: number;
  top: number;
  width: number;
  height: number;
  shapes: Shape[];
}

/** The side of a square of the board. */
export const TILE = 100;
export const FONT = "Inter,system-ui,sans-serif";
/** How far below a text's middle its baseline is, for each unit of size. */
export const BASELINE = 0.36;

// These paths begin with a relative move, so that a back end can put a copy anywhere.

/** A rounded rectangle. */
export function box(x: number, y: number, width: number, height: number, radius: number): string {
  const corner = (dx: number, dy: number): string =>
    `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const top = `m${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}`;
  return `${top}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

/** A rounded square around 0,0. */
export const square = (half: number, radius: number): string =>
  box(-half, -half, 2 * half, 2 * half, radius);

export const disc = (radius: number, fill: string): Shape => ({
  path: square(radius, radius),
  fill,
});

/** Signs, and Chinese and Japanese characters, are square. */
const letterWidth = (letter: string): number =>
  letter > "\u2000" || /[+MW]/.test(letter) ? 1 : /[ ,filt]/.test(letter) ? 0.4 : 0.7;

/** About how wide a text is, in a wide font. */
export const widthOf = (text: string, size: number): number =>
  [...text].reduce((width, letter) => width + size * letterWidth(letter), 0);
