import type { JSX } from "preact";
import { errorText } from "../../ui/errors.ts";
import { sessionOf } from "../../widget/element.ts";
import { init } from "../../widget/index.ts";
import { language } from "../shell/language.ts";
import { mountPage } from "../shell/page.tsx";
import "./styles/index.css";
import { startStudio } from "./browser.ts";
import { listenForKeys } from "./input/keys.ts";
import { t } from "./text/index.ts";
import { App } from "./view/app.tsx";
import { listenForPrint } from "./view/worksheet.tsx";

function mount(Content: () => JSX.Element): void {
  mountPage({ page: "board" }, () => {
    document.title = t().title;
    return <Content />;
  });
}

function start(): void {
  const board = document.createElement("curling-board");
  board.id = "board";
  board.setAttribute("role", "tabpanel");
  const studio = startStudio(sessionOf(board));
  mount(() => <App studio={studio} board={board} />);
  listenForKeys(studio.session, board);
  listenForPrint(studio);
}

function showFailure(error: Error): void {
  mount(() => (
    <p class="problem" role="alert">
      {errorText(error, language())}
    </p>
  ));
}

init().then(start, showFailure);
