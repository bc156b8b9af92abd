import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { errorText } from "../../ui/errors.ts";
import { sessionOf } from "../../widget/element.ts";
import { init } from "../../widget/index.ts";
import { language } from "../shell/language.ts";
import { mountPage } from "../shell/page.tsx";
import "./styles/index.css";
import { startStudio } from "./browser.ts";
import { listenForKeys } from "./input/keys.ts";
import { t } from "./text/index.ts";
import { App, type AppProps } from "./view/app.tsx";
import { listenForPrint } from "./view/worksheet.tsx";

async function start(): Promise<AppProps> {
  await init();
  const board = document.createElement("curling-board");
  board.id = "board";
  board.setAttribute("role", "tabpanel");
  const studio = startStudio(sessionOf(board));
  listenForKeys(studio.session, board);
  listenForPrint(studio);
  return { studio, board };
}

const starting = start();

/** Empty while the solver starts, so that the header is drawn meanwhile. */
function Page(): JSX.Element | undefined {
  const [started, setStarted] = useState<AppProps | Error>();
  useLayoutEffect(() => {
    starting.then(setStarted, setStarted);
  }, []);
  document.title = t().title;
  if (!(started instanceof Error)) return started && <App {...started} />;
  return (
    <p class="problem" role="alert">
      {errorText(started, language())}
    </p>
  );
}

mountPage({ page: "board" }, Page);
