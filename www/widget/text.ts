import type { Language } from "../ui/language.ts";
import { editWords } from "./modes/edit/words.ts";
import { playWords } from "./modes/play/words.ts";
import { searchWords } from "./modes/search/words.ts";
import { commonWords } from "./words.ts";

export type Text = typeof commonWords.en &
  typeof playWords.en &
  typeof editWords.en &
  typeof searchWords.en;

/** All the words of a figure. */
export const textIn = (language: Language): Text => ({
  ...commonWords[language],
  ...playWords[language],
  ...editWords[language],
  ...searchWords[language],
});
