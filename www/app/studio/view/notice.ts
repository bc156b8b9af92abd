import { h } from "../../../ui/dom.ts";
import { t } from "../text/index.ts";

/** One message at a time, which stays until it is closed or the board changes. */
export const noticeArea = h("div", { class: "notice-area", role: "alert" });

export function showNotice(message: string): void {
  const close = h("button", {
    type: "button",
    class: "icon close",
    "aria-label": t().close,
    onclick: hideNotice,
  });
  noticeArea.replaceChildren(h("div", { class: "notice problem" }, h("p", {}, message), close));
}

export function hideNotice(): void {
  noticeArea.replaceChildren();
}
