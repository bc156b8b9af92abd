export interface Watcher {
  /** The room for the canvas, or the pixel ratio. */
  resized(): void;
  seen(onScreen: boolean): void;
  languageChanged(): void;
  contentChanged(): void;
}

/** Watches everything outside a figure that it depends on. The result undoes all of it. */
export function watchSurroundings(host: Element, room: Element, watcher: Watcher): () => void {
  const listeners = new AbortController();
  const { signal } = listeners;

  const size = new ResizeObserver(watcher.resized);
  size.observe(room);
  const watchRatio = (): void => {
    const changed = (): void => {
      watcher.resized();
      watchRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true, signal });
  };
  watchRatio();
  // No frame runs between a print's layout and its pages.
  matchMedia("print").addEventListener("change", watcher.resized, { signal });

  const view = new IntersectionObserver((entries) =>
    watcher.seen(!!entries.at(-1)?.isIntersecting),
  );
  view.observe(host);

  const language = new MutationObserver(watcher.languageChanged);
  for (let inner: Node | undefined = host; inner instanceof Node; ) {
    const root: Node = inner.getRootNode();
    language.observe(root, { subtree: true, attributeFilter: ["lang"] });
    inner = (root as Partial<ShadowRoot>).host;
  }

  const content = new MutationObserver(watcher.contentChanged);
  content.observe(host, { subtree: true, childList: true, characterData: true });

  return () => {
    listeners.abort();
    for (const observer of [size, view, language, content]) observer.disconnect();
  };
}
