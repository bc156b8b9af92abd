import { LANGUAGES, type Language } from "../ui/language.ts";
import { editWords } from "./modes/edit/words.ts";
import { playWords } from "./modes/play/words.ts";
import { searchWords } from "./modes/search/words.ts";
import { commonWords } from "./words.ts";

const words = { ...commonWords, ...playWords, ...editWords, ...searchWords };

export type Text = { [Name in keyof typeof words]: (typeof words)[Name]["en"] };

const tableOf = (language: Language): Text =>
  Object.fromEntries(Object.entries(words).map(([name, each]) => [name, each[language]])) as Text;

const tables = new Map(LANGUAGES.map((language) => [language, tableOf(language)]));

/** All the words of a figure, in one language. */
export const textIn = (language: Language): Text => tables.get(language) as Text;
