import { h } from "../../../ui/dom.ts";
import { t } from "../text/index.ts";

/** Runs a script that lies beside the page. A script tag works from disk, where `import()` does not. */
export function loadScript(src: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const onerror = (): void => reject(new Error(t().loadFailed(src)));
    document.head.append(h("script", { src, onload: () => resolve(), onerror }));
  });
}
