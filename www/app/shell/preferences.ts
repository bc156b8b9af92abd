/** Choices remembered between visits. Where storage is blocked or full, they last until the page closes. */
type Preference = "language" | "theme";

const keyOf = (name: Preference): string => `curling.${name}`;

export function recall(name: Preference): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** `null` forgets the choice. */
export function remember(name: Preference, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), value);
  } catch {
    // The choice already applies to this page; only the next visit goes without it.
  }
}
