export const LANGUAGES = ["en", "zh", "ja"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A phrase, or a whole table of them, in each language. The compiler demands that the three agree. */
export function translated<Words>(
  en: Words,
  zh: NoInfer<Words>,
  ja: NoInfer<Words>,
): Record<Language, Words> {
  return { en, zh, ja };
}

/** The language that a tag such as `zh-Hans` names, if it is one of ours. */
export const languageNamed = (tag: string): Language | undefined =>
  LANGUAGES.find((language) => language === tag.toLowerCase().split(/[^a-z]/)[0]);

/** The language of the nearest `lang`, looking out through shadow roots. English if we lack it. */
export function languageOf(element: Element): Language {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  if (tag === undefined && host instanceof Element) return languageOf(host);
  return languageNamed(tag ?? "") ?? "en";
}
