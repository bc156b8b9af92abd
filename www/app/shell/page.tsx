// What every page shares: the header, the theme, the language and the base styles.
import "./base.css";
import "./header.css";
import { type ComponentType, render } from "preact";
import { Header, type HeaderProps } from "./header.tsx";
import { documentLanguage, onLanguage, preferredLanguage, setLanguage } from "./language.ts";
import { onTheme, restoreTheme } from "./theme.ts";

/**
 * Puts the header and `Content` at the top of `<body>`, and renders them again when the language or
 * the theme changes. A page that is one file per language keeps the `lang` it was written with.
 */
export function mountPage(header: HeaderProps, Content?: ComponentType): void {
  restoreTheme();
  setLanguage(header.files ? documentLanguage() : preferredLanguage());
  const root = document.createElement("div");
  document.body.prepend(root);
  const show = (): void =>
    render(
      <>
        <Header {...header} />
        {Content && <Content />}
      </>,
      root,
    );
  onLanguage(show);
  onTheme(show);
  show();
}
