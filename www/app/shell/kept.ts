// Small values in the browser's storage. The pages work without it, where it is blocked or full.

/** These last between visits. The others outlive only a reload, or a visit to another page. */
const PREFERENCES = ["language", "theme"] as const;

type Name =
  | (typeof PREFERENCES)[number]
  | `check.${"source" | "seed" | "input" | "output" | "paired" | "board"}`
  | "studio.entry";

const storageOf = (name: Name): Storage =>
  PREFERENCES.some((each) => each === name) ? localStorage : sessionStorage;

export function kept(name: Name): string {
  try {
    return storageOf(name).getItem(`curling.${name}`) ?? "";
  } catch {
    return "";
  }
}

/** Says whether it could. An empty value is forgotten. */
export function keep(name: Name, value: string): boolean {
  try {
    // If the new value does not fit, the old one must not come back in its place.
    storageOf(name).removeItem(`curling.${name}`);
    if (value) storageOf(name).setItem(`curling.${name}`, value);
    return true;
  } catch {
    return false;
  }
}
