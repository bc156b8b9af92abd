import { h, setAttribute } from "../../ui/dom.ts";
import { LANGUAGES, type Language, translated } from "../../ui/language.ts";
import { iconButton } from "./controls.ts";
import {
  following,
  language,
  languageNames,
  languageTags,
  passLanguage,
  rememberLanguage,
  setLanguage,
  withLanguage,
} from "./language.ts";
import { toggleTheme } from "./theme.ts";

const pages = ["board", "tutorial", "check"] as const;
type Page = (typeof pages)[number];

export interface HeaderOptions {
  page: Page;
  /** For a page that is one file per language: the address of each. */
  files?: Partial<Record<Language, string>>;
}

const words = translated(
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
);

const t = following(words);

/** Relative, and naming the file, so that it works under any sub-path and from disk. */
function addressOf(page: Page, from: Page): string {
  const tutorial = language() === "zh" ? "tutorial/zh.html" : "tutorial/index.html";
  const path = { board: "index.html", tutorial, check: "check/index.html" }[page];
  return from === "board" ? path : `../${path}`;
}

function pageLink(page: Page, from: Page): HTMLElement {
  const link = h("a", { "aria-current": page === from && "page" });
  withLanguage(() => {
    link.textContent = t()[page];
    link.href = addressOf(page, from);
    passLanguage(link);
  });
  return link;
}

function languageSwitch({ files }: HeaderOptions): HTMLElement {
  const offered = LANGUAGES.filter((each) => !files || files[each]);
  const options = offered.map((each) =>
    h("option", { value: each, lang: languageTags[each] }, languageNames[each]),
  );
  const select = h("select", { class: "site-language" }, ...options);
  const show = (): void => {
    select.value = language();
    setAttribute(select, "aria-label", t().language);
  };
  select.addEventListener("change", () => {
    const chosen = select.value as Language;
    rememberLanguage(chosen);
    const file = files?.[chosen];
    if (file) location.href = file + location.hash;
    else setLanguage(chosen);
  });
  withLanguage(show);
  // Back restores the form as it was left: showing the other file's language.
  addEventListener("pageshow", show);
  return select;
}

export function createHeader(options: HeaderOptions): HTMLElement {
  const setOpen = (open: boolean): void => {
    setAttribute(menuButton, "aria-expanded", open);
  };
  const isOpen = (): boolean => menuButton.getAttribute("aria-expanded") === "true";
  const toggle = (): void => setOpen(!isOpen());
  const menuButton = iconButton(() => t().menu, toggle, "site-menu-button");
  const menu = h(
    "div",
    { class: "site-menu" },
    h("nav", {}, ...pages.map((page) => pageLink(page, options.page))),
    languageSwitch(options),
    iconButton(() => t().theme, toggleTheme, "site-theme"),
  );
  const header = h(
    "header",
    { class: "site-header" },
    h("span", { class: "site-name" }, "Curling 2.0"),
    menuButton,
    menu,
  );

  setOpen(false);
  header.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    setOpen(false);
    menuButton.focus();
  });
  document.addEventListener("pointerdown", (event) => {
    if (!event.composedPath().includes(header)) setOpen(false);
  });
  return header;
}
