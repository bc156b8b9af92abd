// What a user can see and point at. The tests' server puts this at the top of every page.

for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, ({ message, reason }) =>
    navigator.sendBeacon("/error", `${message ?? reason}`),
  );
}

globalThis.sight = {
  /** Every element under `root`, in shadow roots too. */
  under: (root) =>
    [root.shadowRoot, root]
      .flatMap((part) => [...(part?.querySelectorAll("*") ?? [])])
      .flatMap((each) => [each, ...(each.shadowRoot ? sight.under(each.shadowRoot) : [])]),

  nameOf: (element) =>
    (
      element.getAttribute("aria-label") ||
      // biome-ignore lint/performance/useDomNodeTextContent: hidden text is no part of a name
      (element.labels?.[0] ?? element).innerText ||
      element.title ||
      ""
    )
      .replace(/\s+/g, " ")
      .trim(),

  /** The first element on show that matches. While a dialog is open, only what is in it counts. */
  find({ css = "button, a, input, select, textarea, [role]", name, within }) {
    const root = document.querySelector(within ?? "dialog[open]") ?? document;
    const shown = sight.under(root).filter((each) => each.matches(css) && each.getClientRects()[0]);
    const found =
      shown.find((each) => name === undefined || sight.nameOf(each) === name) ??
      shown.find((each) => sight.nameOf(each).includes(name));
    if (!found) throw new Error(`Nothing on show is ${name ?? css}`);
    return found;
  },

  /** Scrolls to an element, and gives a point in it once it has stopped moving. */
  async pointIn(element, [across, down]) {
    element.scrollIntoView({ block: "nearest", behavior: "instant" });
    const point = async () => {
      await new Promise(requestAnimationFrame);
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + across * width), y: Math.round(y + down * height) };
    };
    const [before, now] = [await point(), await point()];
    if (before.x !== now.x || before.y !== now.y) throw new Error("It is still moving");
    const hit = element.getRootNode().elementFromPoint(now.x, now.y);
    if (!element.contains(hit)) throw new Error(`It is behind ${hit?.outerHTML.slice(0, 80)}`);
    return now;
  },
};
