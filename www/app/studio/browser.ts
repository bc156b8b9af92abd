// Gives the studio this browser's storage and history, and tells it when they change.
import type { Session } from "../../model/session.ts";
import { keep, kept } from "../shell/kept.ts";
import { Shelf } from "./state/shelf.ts";
import { Studio } from "./state/studio.ts";

function write(how: "push" | "replace", state: string, hash: string): void {
  history[`${how}State`](state, "", location.href.split("#")[0] + hash);
}

/** WebKit may reload an entry as it was before its last write, so the page leaves a copy. */
function restoreEntry(): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const copy = kept("studio.entry");
  keep("studio.entry", "");
  if (!copy || visit?.type !== "reload") return;
  try {
    const { state, hash } = JSON.parse(copy);
    write("replace", state, hash);
  } catch {
    // The browser's own entry serves instead.
  }
}

export function startStudio(session: Session): Studio {
  restoreEntry();
  const read = (): { state: unknown; hash: string } => ({
    state: history.state,
    hash: location.hash,
  });
  const studio = new Studio(session, new Shelf(() => localStorage), {
    read,
    write,
    now: Date.now,
    later: (action, milliseconds) => setTimeout(action, milliseconds),
  });
  addEventListener("popstate", () => studio.arrive());
  // A page that was put to sleep has missed its storage events.
  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, () => studio.sync());
  for (const type of ["beforeunload", "pagehide"]) {
    addEventListener(type, () => {
      studio.flush();
      keep("studio.entry", JSON.stringify(read()));
    });
  }
  // A page that is woken may change again, and be discarded with no chance to leave a new copy.
  addEventListener("pageshow", () => keep("studio.entry", ""));
  return studio;
}
