import { translated } from "../../../ui/language.ts";
import { following } from "../../shell/language.ts";
import { en } from "./en.ts";
import { ja } from "./ja.ts";
import { zh } from "./zh.ts";

export const t = following(translated(en, zh, ja));
