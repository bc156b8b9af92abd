import { type Language, languageNamed } from "../../ui/language.ts";
import { keep, kept } from "./kept.ts";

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

function usualLanguage(): Language {
  return firstSpoken([kept("language"), ...navigator.languages]);
}

/** A link from another of our pages may name its language, in `?lang=`. */
export function preferredLanguage(): Language {
  return languageNamed(new URLSearchParams(location.search).get("lang") ?? "") ?? usualLanguage();
}

export function rememberLanguage(chosen: Language): void {
  keep("language", chosen);
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

/**
 * Makes an address of one of our pages open in this page's language. English is not passed on,
 * since it is also what a reader gets where a page lacks their own.
 */
export function withLanguageQuery(address: string): string {
  const isUnusual = current !== "en" && current !== usualLanguage();
  return isUnusual ? address.replace(/index\.html(?=#|$)/, `$&?lang=${current}`) : address;
}

export function documentLanguage(): Language {
  return firstSpoken([document.documentElement.lang]);
}

/** Gives a function that returns a table's text in the language in use. */
export function following<Words>(table: Record<Language, Words>): () => Words {
  return () => table[current];
}

export function onLanguage(render: () => void): void {
  renderers.push(render);
}
