import { MOST_THROWS } from "../../../model/route.ts";
import { errorText } from "../../../ui/errors.ts";
import { translated } from "../../../ui/language.ts";
import { following, language } from "../../shell/language.ts";
import type { BadLink } from "../state/link.ts";
import { en } from "./en.ts";
import { ja } from "./ja.ts";
import { zh } from "./zh.ts";

/** The page's strings in the language in use. */
export const t = following(translated(en, zh, ja));

export function badLinkText({ fault, cause }: BadLink): string {
  const { link } = t();
  if (fault === "long") return link.long(MOST_THROWS);
  return fault === "cut" ? link.cut : `${link.damaged} ${errorText(cause, language())}`;
}
