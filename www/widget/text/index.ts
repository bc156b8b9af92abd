import { en, type Text } from "./en.ts";
import { ja } from "./ja.ts";
import { zh } from "./zh.ts";

export type { Text };
export type Language = "en" | "zh" | "ja";

export const texts: Record<Language, Text> = { en, zh, ja };

/** The language of the nearest `lang`, looking out through shadow roots. English if we lack it. */
export function languageOf(element: Element): Language {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  if (tag === undefined && host instanceof Element) return languageOf(host);
  return (tag?.toLowerCase().match(/^(zh|ja)(?![a-z])/)?.[0] ?? "en") as Language;
}

/** The message of an error from the engine or the element, in a language. */
export function errorText(error: unknown, language: Language): string {
  const {
    message,
    code = "",
    line,
    column = 1,
    values = [],
  } = error as Error & {
    code?: string;
    line?: number;
    column?: number;
    values?: string[];
  };
  const text = texts[language];
  const cause = text.errors[code]?.replace(/\{(\d)\}/g, (_, index) => values[index] ?? "");
  if (!cause) return message;
  return line ? text.place(line, column) + cause : cause;
}
