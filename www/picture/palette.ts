/** The colours that a page may set, each as the custom property `--curling-NAME`. */
export const OPEN_COLOURS = ["ice", "block", "stone", "goal", "accent", "surface", "text"] as const;

/** `pen` is for an author's marks. */
export type Tone = (typeof OPEN_COLOURS)[number] | "pen" | "good" | "bad" | "harder";
export type Palette = Record<Tone, string>;

const pieces = { block: "#6f97c3", stone: "#f2b705", goal: "#dc3545" };

export const palettes: Record<"light" | "dark", Palette> = {
  light: {
    ...pieces,
    ice: "#e4effb",
    accent: "#0a66c6",
    surface: "#fff",
    text: "#12243a",
    pen: "#c85c00",
    good: "#0b7a4b",
    bad: "#c62838",
    harder: "#7440c9",
  },
  dark: {
    ...pieces,
    ice: "#142a42",
    accent: "#62adff",
    surface: "#152232",
    text: "#e8eff7",
    pen: "#ffa53d",
    good: "#4fd69c",
    bad: "#ff808a",
    harder: "#c3a2ff",
  },
};
