// A script of its own, in old syntax, because a browser that is too old may not parse the page's.
import { isTooOld } from "../../engine/floor.ts";

const NOTICES: Record<string, string> = {
  en: "This browser is too old for this page, which needs Safari 16.4, Firefox 115, Chrome 117 or later.",
  zh: "浏览器版本过旧。本页需要 Safari 16.4、Firefox 115、Chrome 117 或更新的版本。",
  ja: "ブラウザーが古すぎます。このページには Safari 16.4、Firefox 115、Chrome 117 以降が必要です。",
};

if (isTooOld()) {
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.style.cssText = "margin: 0; padding: 16px; background: #b9232f; color: #fff";
  notice.textContent = NOTICES[document.documentElement.lang.slice(0, 2)] ?? NOTICES.en;
  document.body.insertBefore(notice, document.body.firstChild);
}
