import { translated } from "../../ui/language.ts";
import { en, type Text } from "./en.ts";
import { ja } from "./ja.ts";
import { zh } from "./zh.ts";

export type { Text };

export const texts = translated(en, { zh, ja });
