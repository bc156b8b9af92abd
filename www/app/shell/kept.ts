// Values that outlive a reload of this tab, or a visit to another page in it.

type Name = `check.${"source" | "seed" | "input" | "output" | "paired" | "board"}` | "studio.entry";

const keyOf = (name: Name): string => `curling.${name}`;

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
