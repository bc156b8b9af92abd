import { type Palette, palettes } from "../../picture/palette.ts";
import { keep, kept } from "./kept.ts";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = (): boolean => darkSystem.matches;

export function onTheme(changed: () => void): void {
  darkSystem.addEventListener("change", changed);
  const observer = new MutationObserver(changed);
  observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
}

export const pagePalette = (): Palette => palettes[isDark() ? "dark" : "light"];

export function isDark(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === "dark" : systemIsDark();
}

export function restoreTheme(): void {
  const theme = kept("theme");
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
}

/** Switching back to the system's scheme follows the system again. */
export function toggleTheme(): void {
  const dark = !isDark();
  const { dataset } = document.documentElement;
  if (dark === systemIsDark()) delete dataset.theme;
  else dataset.theme = dark ? "dark" : "light";
  keep("theme", dataset.theme ?? "");
}
