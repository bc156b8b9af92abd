/** Each colour is also the custom property `--curling-NAME`. */
export type Palette = Record<
  "ice" | "block" | "stone" | "goal" | "accent" | "surface" | "text",
  string
>;

export const palettes: Record<"light" | "dark", Palette> = {
  light: {
    ice: "#e4effb",
    block: "#6f97c3",
    stone: "#f2b705",
    goal: "#dc3545",
    accent: "#0a66c6",
    surface: "#ffffff",
    text: "#12243a",
  },
  dark: {
    ice: "#142a42",
    block: "#6f97c3",
    stone: "#f2b705",
    goal: "#dc3545",
    accent: "#62adff",
    surface: "#152232",
    text: "#e8eff7",
  },
};
