export const LANGUAGES = ["en", "zh", "ja"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Makes a table of text. The compiler demands every English key of each translation. */
export function translated<Words>(
  en: Words,
  others: Record<"zh" | "ja", NoInfer<Words>>,
): Record<Language, Words> {
  return { en, ...others };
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
