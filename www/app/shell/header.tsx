import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { LANGUAGES, type Language, translated } from "../../ui/language.ts";
import {
  following,
  language,
  languageNames,
  languageTags,
  rememberLanguage,
  setLanguage,
  withLanguageQuery,
} from "./language.ts";
import { toggleTheme } from "./theme.ts";

const PAGES = ["board", "tutorial", "check"] as const;
type Page = (typeof PAGES)[number];

export interface HeaderProps {
  page: Page;
  /** For a page that is one file per language: the address of each. */
  files?: Partial<Record<Language, string>>;
}

const t = following(
  translated(
    {
      board: "Board",
      tutorial: "Tutorial",
      check: "Check my program",
      language: "Language",
      theme: "Light or dark",
      menu: "Menu",
    },
    {
      board: "棋盘",
      tutorial: "教程",
      check: "检查我的程序",
      language: "语言",
      theme: "浅色或深色",
      menu: "菜单",
    },
    {
      board: "盤面",
      tutorial: "チュートリアル（英語）",
      check: "プログラムを検査",
      language: "言語",
      theme: "ライト／ダーク",
      menu: "メニュー",
    },
  ),
);

/** Relative, and naming the file, so that it works under any sub-path and from disk. */
export function addressOf(page: Page, from: Page): string {
  const tutorial = language() === "zh" ? "tutorial/zh.html" : "tutorial/index.html";
  const path = { board: "index.html", tutorial, check: "check/index.html" }[page];
  return withLanguageQuery(from === "board" ? path : `../${path}`);
}

function LanguageSwitch({ files }: Pick<HeaderProps, "files">): JSX.Element {
  const choose = (select: HTMLSelectElement): void => {
    const chosen = select.value as Language;
    rememberLanguage(chosen);
    const file = files?.[chosen];
    if (file) {
      // Back restores the form as it was left, so leave it showing this file's language.
      select.value = language();
      location.href = file + location.hash;
    } else setLanguage(chosen);
  };
  return (
    <select
      class="field"
      aria-label={t().language}
      value={language()}
      onChange={({ currentTarget }) => choose(currentTarget)}
    >
      {LANGUAGES.filter((each) => !files || files[each]).map((each) => (
        <option key={each} value={each} lang={languageTags[each]}>
          {languageNames[each]}
        </option>
      ))}
    </select>
  );
}

export function Header({ page, files }: HeaderProps): JSX.Element {
  const header = useRef<HTMLElement>(null);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (!isOpen) return undefined;
    const listening = new AbortController();
    const closeFromOutside = ({ target }: Event): void => {
      if (!header.current?.contains(target as Node)) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== "Escape") return;
      setOpen(false);
      header.current?.querySelector("button")?.focus();
    };
    addEventListener("pointerdown", closeFromOutside, { signal: listening.signal });
    addEventListener("keydown", closeOnEscape, { signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);

  return (
    <header class="site-header" ref={header}>
      <span class="site-name">Curling 2.0</span>
      <Button
        class="bare"
        icon="menu"
        label={t().menu}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      <div class="site-menu">
        <nav>
          {PAGES.map((each) => (
            <a
              key={each}
              href={addressOf(each, page)}
              aria-current={each === page ? "page" : undefined}
            >
              {t()[each]}
            </a>
          ))}
        </nav>
        <LanguageSwitch files={files} />
        <Button class="bare" icon="theme" label={t().theme} onClick={toggleTheme} />
      </div>
    </header>
  );
}
