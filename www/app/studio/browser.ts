// Gives the studio this browser's storage and history, and tells it when they change.
import { closeDialog } from "./dialogs/dialog.ts";
import { Shelf } from "./state/shelf.ts";
import { Studio } from "./state/studio.ts";

export function startStudio(): Studio {
  const studio = new Studio(new Shelf(() => localStorage), {
    read: () => ({ state: history.state, hash: location.hash }),
    write: (how, state, hash) =>
      history[`${how}State`](state, "", location.href.split("#")[0] + hash),
    now: Date.now,
    later: (action, milliseconds) => setTimeout(action, milliseconds),
  });
  addEventListener("popstate", () => {
    closeDialog();
    studio.arrive();
  });
  // A page that was put to sleep has missed its storage events.
  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, () => studio.sync());
  for (const type of ["beforeunload", "pagehide"]) {
    addEventListener(type, () => studio.address.flush());
  }
  return studio;
}
