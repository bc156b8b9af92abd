import { type Language, languageNamed } from "../../ui/language.ts";
import { recall } from "./preferences.ts";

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
  return tags.map(languageNamed).find(Boolean) ?? "en";
}

export function preferredLanguage(): Language {
  return firstSpoken([recall("language") ?? "", ...navigator.languages]);
}

export function documentLanguage(): Language {
  return firstSpoken([document.documentElement.lang]);
}

/** Gives a function that returns a table's text in the language in use. */
export function following<Words>(table: Record<Language, Words>): () => Words {
  return () => table[current];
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
