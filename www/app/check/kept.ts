/** What the user has entered outlives a reload, or a visit to another page, of this tab. */
type Name = "source" | "seed" | "input" | "output" | "paired" | "board";

const keyOf = (name: Name): string => `curling.check.${name}`;

export function kept(name: Name): string {
  try {
    return sessionStorage.getItem(keyOf(name)) ?? "";
  } catch {
    return "";
  }
}

/** False if storage is blocked or full. The page works without it. */
export function keep(name: Name, value: string): boolean {
  try {
    // If the new value does not fit, the old one must not come back in its place.
    sessionStorage.removeItem(keyOf(name));
    sessionStorage.setItem(keyOf(name), value);
    return true;
  } catch {
    return false;
  }
}
