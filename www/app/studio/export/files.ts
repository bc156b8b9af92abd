import { h } from "../../../widget/dom.ts";
import { t } from "../text/index.ts";

/** Long enough for the browser to have begun the download. */
const URL_LIFE_MILLISECONDS = 60_000;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MILLISECONDS);
}

/** Runs a script that lies beside the page. A script tag works from disk, where `import()` does not. */
export function loadScript(src: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const onerror = (): void => reject(new Error(t().loadFailed(src)));
    document.head.append(h("script", { src, onload: () => resolve(), onerror }));
  });
}
