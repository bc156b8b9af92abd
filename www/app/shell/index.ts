/**
 * What every page shares: the header, the theme, the language and the base styles.
 *
 *   mountShell({ page: "check" });   // first; puts the header at the top of <body>
 *
 *   const en = { title: "Check", boards: (count: number) => `${count} boards` };
 *   const t = following(translated(en, zh, ja));      // the compiler demands every key
 *   h("h1", {}, liveText(() => t().title));               // a text node that follows the switch
 *   withLanguage(() => { document.title = t().title; });  // runs now and after every switch
 *
 * The switch also sets <html lang>, which <curling-board> reads. A page that is one file per
 * language keeps the `lang` it was written with, and its switch navigates:
 *
 *   mountShell({ page: "tutorial", files: { en: "index.html", zh: "zh.html" } });
 *
 * base.css has the colour tokens and the classes .card, .button (.primary), .field, .segmented,
 * .muted, .problem and .visually-hidden. Put the page's content in <main>.
 */
import "./base.css";
import "./header.css";
import { createHeader, type HeaderOptions } from "./header.ts";
import { documentLanguage, passLanguage, preferredLanguage, setLanguage } from "./language.ts";
import { restoreTheme } from "./theme.ts";

export { following, language, liveText, withLanguage } from "./language.ts";
export { isDark } from "./theme.ts";

export function mountShell(options: HeaderOptions): void {
  restoreTheme();
  setLanguage(options.files ? documentLanguage() : preferredLanguage());
  document.body.prepend(createHeader(options));
  // A page's own links come and go, so each is given the language as it is about to be used.
  for (const type of ["pointerover", "focusin", "click"]) {
    document.addEventListener(type, ({ target }) => {
      const link = target instanceof Element && target.closest("a");
      if (link) passLanguage(link);
    });
  }
}
