import { attributeOf, FIELDS, type Figure, isOn, writeFigure } from "../../../model/figure.ts";
import { fromLetters, toLetters } from "../../../model/route.ts";
import { oneLine } from "../../../model/squares.ts";
import { h, setAttribute } from "../../../ui/dom.ts";
import { inMode } from "../state/link.ts";
import { onShow } from "../state/share.ts";
import type { Studio } from "../state/studio.ts";
import { renderWith } from "./controls.ts";

export interface Stage {
  board: HTMLElement;
  /** Stops any animation, and gives the figure that is then on show. */
  freeze(): Figure;
}

/** Keeps the one <curling-board> showing the studio's sheet. */
export function createStage(studio: Studio): Stage {
  const board = h("curling-board", { id: "board", role: "tabpanel" });
  /** What the element has been given, or has told of. */
  let shown: { figure?: Figure; game?: string } = {};

  const showFigure = (figure: Figure): void => {
    const { mode, at } = figure;
    const autoplay = mode !== "play" && at === null;
    const attributes = writeFigure({ ...inMode(figure, mode), autoplay });
    attributes.mode = mode;
    for (const name of FIELDS.map(attributeOf)) setAttribute(board, name, attributes[name]);
    setAttribute(board, "aria-labelledby", `tab-${mode}`);
  };

  const showGame = (game: string): void => {
    board.reset();
    for (const direction of fromLetters(game)) board.throw(direction);
  };

  renderWith(studio, () => {
    const { figure, game } = studio.sheet;
    const isSameGame =
      game === shown.game && figure.board === shown.figure?.board && shown.figure.mode === "play";
    if (figure !== shown.figure) showFigure(figure);
    shown = { figure, game };
    if (figure.mode === "play" && !isSameGame) showGame(game);
  });

  // The reader may have moved on since the same link was last opened.
  studio.onChange(({ opened }) => {
    const { at, mode } = studio.sheet.figure;
    if (opened && at !== null && mode !== "play") board.at = at;
  });

  const noteGame = (game: string): void => {
    if (studio.sheet.figure.mode !== "play") return;
    shown.game = game;
    studio.setGame(game);
  };
  const noteUndo = (): void => noteGame(studio.sheet.game.slice(0, board.at));
  board.addEventListener("curling-throw", ({ detail }) => {
    if (detail.throw.outcome === "blocked") return;
    noteGame(studio.sheet.game.slice(0, detail.throws - 1) + toLetters([detail.direction]));
  });
  board.addEventListener("curling-step", noteUndo);
  board.addEventListener("curling-change", (event) => studio.edit(oneLine(event.detail.board)));
  new MutationObserver(() => {
    const { mode, whatIf: before } = studio.sheet.figure;
    const whatIf = isOn(board.getAttribute("what-if"));
    if (mode === "edit" && whatIf !== before) studio.setViewing({ whatIf });
  }).observe(board, { attributeFilter: ["what-if"] });

  const freeze = (): Figure => {
    board.pause();
    // This brings a game back in place of the best route, so that what shows is what is shared.
    if (board.mode === "play") board.setAttribute("at", `${board.at}`);
    noteUndo();
    return onShow(studio.sheet, board.at);
  };
  return { board, freeze };
}
