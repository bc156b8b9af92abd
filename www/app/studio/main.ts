import { init } from "../../widget/index.ts";
import { language, mountShell, withLanguage } from "../shell/index.ts";
import "./styles/layout.css";
import "./styles/cards.css";
import "./styles/dialogs.css";
import { h } from "../../ui/dom.ts";
import { errorText } from "../../ui/errors.ts";
import { startIntake } from "./intake.ts";
import { startStudio } from "./navigation.ts";
import { listenForUndo } from "./shortcuts.ts";
import { t } from "./text/index.ts";
import { createActions } from "./view/actions.ts";
import { createCaption } from "./view/caption.ts";
import { renderWith } from "./view/controls.ts";
import { BoardList } from "./view/list.ts";
import { noticeArea } from "./view/notice.ts";
import { createSettings } from "./view/settings.ts";
import { createStage } from "./view/stage.ts";
import { createTabs } from "./view/tabs.ts";

function mountStudio(main: HTMLElement): void {
  const studio = startStudio();
  const stage = createStage(studio);
  const list = new BoardList(studio);
  const openDialog = startIntake(studio, list);
  // In Play the arrow keys should throw at once.
  const focusGame = (): void => {
    if (studio.sheet.mode === "play") stage.focusBoard();
  };
  const actions = createActions(studio, focusGame, () => openDialog.show());
  const side = h(
    "div",
    { class: "side" },
    stage.comparison,
    list.element,
    createCaption(studio, focusGame),
    createSettings(studio),
    actions,
  );

  main.append(createTabs(studio, focusGame), stage.board, side, noticeArea);
  renderWith(studio, () => {
    main.dataset.mode = studio.sheet.mode;
  });
  // On a phone the buttons are below the board, which they may have scrolled out of sight.
  studio.onChange(({ navigated }) => {
    if (navigated) scrollTo({ top: 0 });
  });
  listenForUndo(studio, stage.isMidGame);
  focusGame();
}

mountShell({ page: "board" });
const heading = h("h1", { class: "visually-hidden" });
const main = document.body.appendChild(h("main", { class: "studio" }, heading));
withLanguage(() => {
  document.title = heading.textContent = t().title;
});
init().then(
  () => mountStudio(main),
  (error: Error) =>
    main.append(h("p", { class: "problem", role: "alert" }, errorText(error, language()))),
);
