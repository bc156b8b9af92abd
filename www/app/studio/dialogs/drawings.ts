import { solve } from "../../../engine/index.ts";
import { fromLine } from "../../../model/squares.ts";
import { h, setText } from "../../../ui/dom.ts";
import { button, download, linkButton } from "../../shell/controls.ts";
import { writeBackup } from "../state/backup.ts";
import { type Drawing, sameDrawn, type Version } from "../state/shelf.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { showDialog } from "./dialog.ts";
import { boardTile } from "./tile.ts";

const PAGE_SIZE = 24;
const LONGEST_NAME = 60;
/** Settles nearly every drawing in a millisecond or two. */
const GLANCE_POSITIONS = 5000;

function answerOf({ board, limit }: Version): string {
  const verdict = solve(board, { limit, maxPositions: GLANCE_POSITIONS });
  if (verdict.status === "solved") return t().throws(verdict.throws);
  if (verdict.status === "unfinished") return t().unsettled;
  return verdict.status === "impossible" ? t().noRoute : t().noRouteWithin(limit);
}

function versionTile(studio: Studio, version: Version): HTMLButtonElement {
  const { width, height } = fromLine(version.board);
  const { origin, figure } = studio.sheet;
  const isOnShow =
    origin.kind === "drawing" && origin.drawing === version.drawing && sameDrawn(version, figure);
  const when = new Date(version.saved).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const words = { title: `${width} × ${height}`, answer: answerOf(version), note: when };
  return boardTile(version.board, words, isOnShow, () => {
    if (!isOnShow) studio.openVersion(version);
  });
}

/** Tiles, a page at a time, since each is drawn and solved. */
function tilesOf<Item>(items: readonly Item[], tileOf: (item: Item) => HTMLElement): Node[] {
  const tiles = h("div", { class: "tiles" });
  const showMore = (): void => {
    const { length } = tiles.children;
    const page = items.slice(length, length + PAGE_SIZE).map(tileOf);
    tiles.append(...page);
    (page[0]?.querySelector("button") ?? page[0])?.focus();
    more.hidden = tiles.children.length === items.length;
  };
  const more = button(t().drawings.more, showMore);
  showMore();
  return [tiles, more];
}

function showVersions(studio: Studio, { id, versions }: Drawing): void {
  const text = t().drawings;
  showDialog(studio.shelf.nameOf(id) || t().caption.drawing, "wide", () => [
    linkButton(text.title, () => showDrawings(studio), "back"),
    h("p", { class: "muted" }, text.versionsHelp),
    ...tilesOf(versions, (version) => versionTile(studio, version)),
  ]);
}

function drawingTile(studio: Studio, drawing: Drawing, report: (stored: boolean) => void) {
  const text = t().drawings;
  const { shelf } = studio;
  const { id, versions } = drawing;
  const tile = versionTile(studio, versions[0]);
  const rename = (): void => {
    report(shelf.rename(id, name.value.trim()));
    studio.sync();
  };
  const name = h("input", {
    class: "field",
    type: "text",
    value: drawing.name,
    maxlength: LONGEST_NAME,
    placeholder: text.name,
    "aria-label": text.name,
    oninput: rename,
  });

  let deleted: Drawing | undefined;
  const show = (focused: HTMLElement): void => {
    tile.disabled = name.disabled = deleted !== undefined;
    restore.hidden = !deleted;
    links.style.visibility = deleted ? "hidden" : "";
    focused.focus({ preventScroll: true });
    studio.sync();
  };
  const remove = linkButton(text.remove, () => {
    deleted = shelf.delete(id);
    show(restore);
  });
  // It lies over the picture, away from Delete, so that a double click only deletes.
  const restore = button(text.restore, () => {
    const stored = !deleted || shelf.restore(deleted);
    if (stored) deleted = undefined;
    report(stored);
    show(stored ? tile : restore);
  });
  restore.hidden = true;
  const earlier = linkButton(text.versions(versions.length), () => showVersions(studio, drawing));
  earlier.hidden = versions.length === 1;
  const links = h("div", { class: "links" }, earlier, remove);
  return h("div", { class: "drawing" }, tile, restore, name, links);
}

/** `news` tells what a file of drawings has just brought. */
export function showDrawings(studio: Studio, news = ""): void {
  const text = t().drawings;
  const { drawings, unreadable } = studio.shelf.load();
  const problem = h("p", { class: "warning", role: "alert" });
  const report = (stored: boolean): void => setText(problem, stored ? "" : text.refused);
  if (studio.standing === "refused") problem.append(t().caption.refused);
  const save = (): void =>
    download("curling-drawings.txt", writeBackup(studio.shelf.load().drawings));
  const help = h(
    "div",
    { class: "beside" },
    h("p", { class: "muted" }, drawings.length > 0 ? text.help : text.empty),
    drawings.length > 0 ? button(text.save, save) : "",
  );

  showDialog(text.title, drawings.length > 2 ? "wide" : "", () => [
    h("p", { class: "note", hidden: !news }, news),
    help,
    problem,
    h("p", { class: "problem", hidden: unreadable === 0 }, text.unreadable(unreadable)),
    ...tilesOf(drawings, (drawing) => drawingTile(studio, drawing, report)),
  ]);
}
