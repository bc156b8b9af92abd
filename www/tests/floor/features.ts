// Finds what built scripts and styles use that a browser of the floor lacks, by MDN's data.
// It goes by names, not types. tsconfig.json's `lib` holds the language itself to the floor.

import { createRequire } from "node:module";
import { FLOOR } from "../../scripts/lib/floor.mjs";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const NAME_STARTS = [
  "Abort",
  "Blob",
  "Canvas",
  "Clipboard",
  "CSSStyleSheet",
  "DataTransfer",
  "Document",
  "Element$",
  "Event",
  "File$",
  "History",
  "HTML\\w*Element",
  "IntersectionObserver",
  "KeyboardEvent",
  "MouseEvent",
  "PointerEvent",
  "MediaQueryList",
  "Navigator$",
  "Node",
  "OffscreenCanvas",
  "Range",
  "ReadableStream$",
  "ResizeObserver",
  "Response",
  "Selection",
  "ShadowRoot",
  "URL$",
  "URLSearchParams",
  "Window$",
];
/** The interfaces whose members a page of ours may touch. */
const OWNERS = new RegExp(`^(${NAME_STARTS.join("|")})`);

/** Whether every browser of the floor has a feature, under its name or a prefixed one in `text`. */
function isSafe(feature, name = "", text = "") {
  return Object.entries(FLOOR).every(([browser, floor]) =>
    [feature.__compat.support[browser]].flat().some((way) => {
      const since = Number.parseFloat(`${way.version_added}`.replace("≤", ""));
      const isSpelled = !way.alternative_name && (!way.prefix || text.includes(way.prefix + name));
      return (
        since <= floor && !(parseFloat(way.version_removed) <= floor) && !way.flags && isSpelled
      );
    }),
  );
}

const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)];

/** The names that one or more features have, when none of those is safe. */
function unsafe(uses: [name: string, ...features: object[]][], text = "") {
  const names = uses.filter(([name, ...candidates]) => {
    const features = candidates.filter((feature) => feature?.__compat);
    return features.length > 0 && !features.some((feature) => isSafe(feature, name, text));
  });
  return [...new Set(names.map(([name]) => name))];
}

export function tooNewInScript(script: string) {
  const owners = Object.keys(api).filter((name) => OWNERS.test(name));
  const { builtins } = javascript;
  const members = new Set(matches(script, /[\w)\]?]\.([a-z]\w+)/g).map(([, name]) => name));
  return unsafe([
    ...matches(script, /\b(?:new |instanceof )([A-Z]\w+)/g).map(([, name]) => [name, api[name]]),
    ...matches(script, /(?<![\w.])([a-z]+[A-Z]\w+)\(/g).map(([, name]) => [
      name,
      api[name] ?? api.Window[name],
    ]),
    ...matches(script, /\b([A-Z]\w+)\.(\w+)/g).map(([use, owner, name]) => [
      use,
      api[owner]?.[`${name}_static`] ?? builtins[owner]?.[name],
    ]),
    ...[...members].map((name) => [name, ...owners.map((owner) => api[owner][name])]),
  ]);
}

/** The features called `name` anywhere in a tree of them. */
const named = (tree, name: string) =>
  Object.entries(tree).flatMap(([key, branch]) =>
    key === "__compat" ? [] : [...(key === name ? [branch] : []), ...named(branch, name)],
  );

export function tooNewInStyles(styles: string) {
  const declarations = matches(styles, /[{;]([a-z][a-z-]*):([^;{}]*)(?=[;}])/g);
  const functions = new Set(matches(styles, /([a-z-]+)\(/g).map(([, name]) => name));
  return unsafe(
    [
      ...declarations.flatMap(([, name, value]) => [
        [name, css.properties[name]],
        ...value.split(/[ ,/]/).map((word) => [`${name}: ${word}`, css.properties[name]?.[word]]),
      ]),
      ...[...functions].map((name) => [name, ...named(css.types, name)]),
      ...matches(styles, /:([a-z][a-z-]*)(?=[^;{}]*\{)/g).map(([, name]) => [
        name,
        css.selectors[name],
      ]),
      ...matches(styles, /@([a-z-]+)/g).map(([, name]) => [name, css["at-rules"][name]]),
      ...matches(styles, /\d([a-z]+)\b/g).map(([, unit]) => [unit, css.types.length[unit]]),
      ...matches(styles, /[{};]&/g).map(() => ["nesting", css.selectors.nesting]),
    ],
    styles,
  );
}
