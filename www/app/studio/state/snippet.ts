import { DEFAULT_LIMIT, writeLimit } from "./limit.ts";
import type { Link } from "./link.ts";

export const embedModes = ["replay", "play", "view", "search"] as const;

export type Embed = Omit<Link, "mode"> & { mode: (typeof embedModes)[number] };

/** None of the values has a character that HTML would need escaped. */
export function embedAttributes({ board, limit, mode, route }: Embed): Record<string, string> {
  const attributes: Record<string, string> = { board, mode };
  if (limit !== DEFAULT_LIMIT) attributes.limit = writeLimit(limit);
  if (mode === "replay" && route) attributes.route = route;
  return attributes;
}

/** The HTML that puts a board in someone else's page. */
export function writeSnippet(embed: Embed): string {
  const attributes = Object.entries(embedAttributes(embed)).map(
    ([name, value]) => `${name}="${value}"`,
  );
  return `<script src="curling-board.js"></script>\n<curling-board ${attributes.join(" ")}></curling-board>`;
}
