import { init } from "../../widget/index.ts";
import { language, mountShell, withLanguage } from "../shell/index.ts";
import "./styles/layout.css";
import "./styles/cards.css";
import "./styles/compare.css";
import "./styles/dialogs.css";
import "./styles/worksheet.css";
import { h } from "../../ui/dom.ts";
import { errorText } from "../../ui/errors.ts";
import { startStudio } from "./browser.ts";
import { listenForPrint } from "./export/worksheet.ts";
import { startIntake } from "./input/intake.ts";
import { listenForKeys } from "./input/keys.ts";
import { t } from "./text/index.ts";
import { createActions } from "./view/actions.ts";
import { createCaption, createTitle } from "./view/caption.ts";
import { createComparison } from "./view/compare.ts";
import { renderWith } from "./view/controls.ts";
import { BoardList } from "./view/list.ts";
import { createNotices } from "./view/notice.ts";
import { holdUnderMouse, keepInView } from "./view/placing.ts";
import { createSettings } from "./view/settings.ts";
import { createStage } from "./view/stage.ts";
import { createTabs } from "./view/tabs.ts";

function mountStudio(main: HTMLElement): void {
  const studio = startStudio();
  const stage = createStage(studio);
  const openDialog = startIntake(studio);
  // What picks a board stands above all that changes size with the board, and so never moves.
  const picker = h("div", { class: "picker" }, new BoardList(studio).element, createTitle(studio));
  const settings = createSettings(studio);
  const side = h(
    "div",
    { class: "side" },
    createComparison(studio),
    createCaption(studio),
    settings,
    createActions(studio, stage, () => openDialog.show()),
  );

  main.append(createTabs(studio), picker, stage.board, createNotices(studio), side);
  renderWith(studio, () => {
    main.dataset.mode = studio.sheet.figure.mode;
    main.classList.toggle("listing", studio.sheet.list !== undefined);
  });
  keepInView(studio, stage.board, picker);
  holdUnderMouse(side, settings);
  listenForKeys(studio, stage.board);
  listenForPrint(studio);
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
