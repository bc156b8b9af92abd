import { translated } from "../../../ui/language.ts";
import { following } from "../../shell/index.ts";
import { en } from "./en.ts";
import { ja } from "./ja.ts";
import { zh } from "./zh.ts";

/** The page's strings in the language in use. */
export const t = following(translated(en, zh, ja));
