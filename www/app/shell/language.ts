import { recall } from "./preferences.ts";

export type Language = "en" | "zh" | "ja";

export const languages: readonly Language[] = ["en", "zh", "ja"];
export const languageNames: Record<Language, string> = {
  en: "English",
  zh: "简体中文",
  ja: "日本語",
};
export const languageTags: Record<Language, string> = { en: "en", zh: "zh-Hans", ja: "ja" };

let current: Language = "en";
const renderers: (() => void)[] = [];

export function language(): Language {
  return current;
}

export function setLanguage(next: Language): void {
  current = next;
  document.documentElement.lang = languageTags[next];
  for (const render of renderers) render();
}

function firstSpoken(tags: readonly string[]): Language {
  const spoken = tags.map((tag) =>
    languages.find((known) => known === tag.split("-")[0]?.toLowerCase()),
  );
  return spoken.find((found) => found !== undefined) ?? "en";
}

export function preferredLanguage(): Language {
  return firstSpoken([recall("language") ?? "", ...navigator.languages]);
}

export function documentLanguage(): Language {
  return firstSpoken([document.documentElement.lang]);
}

/** Gives a function that returns the strings of the language in use. */
export function translated<Strings>(
  en: Strings,
  others: Record<"zh" | "ja", NoInfer<Strings>>,
): () => Strings {
  return () => (current === "en" ? en : others[current]);
}

/** Runs `render` now and after every switch, for as long as the page lives. */
export function withLanguage(render: () => void): void {
  renderers.push(render);
  render();
}

/** For text that is built once and stays; it is never collected. */
export function liveText(text: () => string): Text {
  const node = new Text();
  withLanguage(() => {
    node.data = text();
  });
  return node;
}
