// The look of everything on the ice, written once for both back ends. A square is 100 units wide,
// and each piece is drawn around 0,0. One that has a `to` is drawn pointing right.
import type { Palette } from "./palette.ts";
import { box, disc, type Shape, square, widthOf } from "./shapes.ts";

/** What a mark is drawn with. */
interface Brush {
  palette: Palette;
  colour: string;
  text: string;
  age: number;
  /** The distance to the mark's `to`. */
  length: number;
  /** The width of a route's line. */
  line: number;
}

const SHADE = "#0a2a52";
const CRACK = "M10-42-7-17 9-2-8 16 0 34M9-2l20 5M-7-17l-17 5";

export const block = ({ block }: Palette): Shape[] => [
  { path: box(-43, -43, 86, 87, 13), fill: block },
  { path: box(-43, -43, 86, 87, 13), fill: SHADE, opacity: 0.4 },
  { path: box(-43, -43, 86, 78, 13), fill: block },
  { path: box(-33, -33, 34, 8, 4), fill: "#fff", opacity: 0.45 },
];

export const goal = ({ goal }: Palette): Shape[] => [
  disc(46, "#1f78d8"),
  disc(34, "#fff"),
  disc(22, goal),
  disc(9, "#fff"),
];

const stone = ({ palette, age }: Brush): Shape[] => [
  { ...disc(39, "#000"), at: { x: 0, y: 4 }, opacity: 0.25 },
  disc(39, "#97a0ac"),
  disc(27, palette.stone),
  { path: "M-14 0h28", stroke: "#3d2400", width: 12, opacity: 0.66, turn: age * 63 - 29 },
];

/** Pieces that fly out from the middle and fade as they age. */
function burst(age: number, count: number, reach: number, fills: string[]): Shape[] {
  return Array.from({ length: age < 1 ? count : 0 }, (_, piece) => {
    // The golden angle and its kin scatter them evenly, and the same way on every replay.
    const x = (10 + 25 * ((piece * 0.618) % 1)) * (1 + reach * (1 - (1 - age) ** 2));
    const fill = fills[piece % fills.length];
    const tumble = { at: { x, y: 0 }, turn: piece * 57 + age * 170, scale: 1 - 0.6 * age };
    const shard = { path: "M13 0-9 13v-26z", fill, ...tumble };
    return { turn: piece * 137.5, opacity: Math.min(1, 2.5 * (1 - age)), parts: [shard] };
  });
}

/** From the far end, so that dots stay put while the stone covers them. */
function arrow({ colour, length, line }: Brush, dash?: number[]): Shape[] {
  const head = Math.min(line * 2.6, length);
  return [
    { path: `M${length - head} 0H0`, stroke: colour, width: line, dash },
    { path: `M${length} 0l${-head} ${head * 0.6}v${-head * 1.2}z`, fill: colour },
  ];
}

/** Short text on a rounded plate that grows to hold it. */
function plate(text: string, radius: number, ink: string, look: Shape): Shape[] {
  const size = Math.min(radius * 1.25, 84 / widthOf(text, 1));
  const half = Math.max(radius, widthOf(text, size) / 2 + 6);
  return [
    { ...look, path: box(-half, -radius, 2 * half, 2 * radius, radius) },
    { text, size, fill: ink },
  ];
}

/** Each kind of mark. */
export const ART = {
  tint: ({ colour }) => [{ path: "M-50-50h100v100h-100z", fill: colour, opacity: 0.14 }],
  ring: ({ colour }) => [{ path: square(46, 15), stroke: colour, width: 7 }],
  dot: ({ colour }) => [disc(13, colour)],
  label: ({ colour, text }) => [{ text, size: 40, fill: colour }],
  badge: ({ colour, palette, text }) => plate(text, 20, palette.surface, { fill: colour }),
  tag: ({ colour, palette, text }) =>
    plate(text, 27, colour, { fill: palette.surface, stroke: colour, width: 2.5 }),
  slot: ({ colour, palette, text }) => [
    { path: square(33, 12), fill: palette.surface, opacity: 0.85 },
    { path: square(33, 12), stroke: colour, width: 4, dash: [7, 9] },
    { text, size: text.length > 2 ? 30 : 40, fill: colour },
  ],
  arrow: (brush) => arrow(brush),
  dotted: (brush) => arrow(brush, [brush.line * 0.1, brush.line * 2.1]),
  bar: ({ colour, palette }) => [
    { path: "M50-34v68", stroke: palette.surface, width: 18 },
    { path: "M50-34v68M34 0h16", stroke: colour, width: 11 },
  ],
  cross: ({ palette }) => [
    disc(26, palette.goal),
    { path: "M-10-10 10 10M10-10-10 10", stroke: "#fff", width: 7 },
  ],
  block: ({ palette }) => block(palette),
  crack: () => [{ path: CRACK, stroke: SHADE, width: 5, opacity: 0.8 }],
  gap: ({ palette }) => [{ path: square(38, 11), stroke: palette.block, width: 4, dash: [7, 10] }],
  burst: ({ palette, age }) => burst(age, 13, 1.1, [palette.block, "#b5cfea", palette.block]),
  cheer: ({ palette, age }) => burst(age, 36, 5, [palette.stone, palette.goal, palette.accent]),
  ghost: (brush) => [{ parts: stone(brush), opacity: 0.45 }],
  stone,
} satisfies Record<string, (brush: Brush) => Shape[]>;
