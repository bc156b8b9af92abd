import { translated } from "../../../ui/language.ts";
import { following, liveText } from "../../shell/index.ts";
import { en, type Words } from "./en.ts";
import { ja } from "./ja.ts";
import { zh } from "./zh.ts";

export type { Words };

type Phrase = { [Key in keyof Words]: Words[Key] extends string ? Key : never }[keyof Words];

export const t = following(translated(en, zh, ja));

/** A phrase that follows the language, for what is built once and stays. */
export const say = (phrase: Phrase): Text => liveText(() => t()[phrase]);
