// The board page: the figure, and around it what is the page's own.
import type { JSX } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/button.tsx";
import { NewDialog } from "../dialogs/new.tsx";
import { OpenDialog, type Source } from "../dialogs/open.tsx";
import { useIntake } from "../input/intake.ts";
import { SearchPanel } from "../search/panel.tsx";
import { ShareDialog } from "../share/dialog.tsx";
import { type Offer, offerOf } from "../share/offer.ts";
import type { Studio, Tab } from "../state/studio.ts";
import { badLinkText, t } from "../text/index.ts";
import { Dialog } from "./dialog.tsx";
import { Help, titleOf } from "./help.tsx";
import { BoardList } from "./list.tsx";
import { NextPuzzle } from "./next.tsx";
import { Tabs } from "./tabs.tsx";

type Opened =
  | { name: "new" }
  | { name: "open"; news?: string }
  | { name: "share"; offer: Offer }
  | { name: "spoiler"; tab: Tab };

export interface AppProps {
  studio: Studio;
  /** The `<curling-board>` whose session the studio follows. */
  board: HTMLElement;
}

function BadLinkNotice({ studio: { badLink } }: { studio: Studio }): JSX.Element | null {
  const [dismissed, setDismissed] = useState<Error>();
  if (!badLink || badLink === dismissed) return null;
  return (
    <div class="notice problem" role="alert">
      <p>{badLinkText(badLink)}</p>
      <Button class="bare" icon="close" label={t().close} onClick={() => setDismissed(badLink)} />
    </div>
  );
}

function SpoilerDialog({ onShow, onClose }: { onShow(): void; onClose(): void }): JSX.Element {
  const { spoiler } = t();
  return (
    <Dialog title={spoiler.title} onClose={onClose}>
      <p>{spoiler.help}</p>
      <div class="buttons">
        <Button class="primary" autofocus onClick={onClose}>
          {spoiler.stay}
        </Button>
        <Button onClick={onShow}>{spoiler.show}</Button>
      </div>
    </Dialog>
  );
}

export function App({ studio, board }: AppProps): JSX.Element {
  const { session, batch } = studio;
  const { mode } = studio.figure;
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  const [opened, setOpened] = useState<Opened>();
  const [source, setSource] = useState<Source>("examples");
  const showOpen = (from: Source, news?: string): void => {
    setSource(from);
    setOpened({ name: "open", news });
  };
  const intake = useIntake(studio, {
    onTrouble: () => showOpen("paste"),
    onBoards: () => setOpened(undefined),
    onDrawings: (news) => showOpen("drawings", news),
  });
  const close = (): void => {
    intake.cancel();
    setOpened(undefined);
  };

  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.append(board);
    addEventListener("popstate", close);
    studio.subscribe(refresh);
  }, []);
  useLayoutEffect(() => board.setAttribute("aria-labelledby", `tab-${mode}`), [mode]);

  const chooseTab = (tab: Tab, byArrow: boolean): void => {
    if (studio.visit.isSecret && tab !== "play") setOpened({ name: "spoiler", tab });
    else studio.setTab(tab);
    if (tab === "play" && !byArrow) board.focus({ preventScroll: true });
  };
  const share = (): void => {
    setOpened({ name: "share", offer: offerOf(session) });
    if (mode === "search") session.model.pause?.();
    session.changed();
  };

  return (
    <main class="studio" data-mode={mode} data-list={!!batch}>
      <h1 class="visually-hidden">{t().title}</h1>
      <Tabs studio={studio} onChoose={chooseTab} />
      <h2 class="title muted">{titleOf(studio)}</h2>
      <div class="actions">
        <Button aria-haspopup="dialog" onClick={() => setOpened({ name: "new" })}>
          {t().fresh.title}
        </Button>
        <Button aria-haspopup="dialog" onClick={() => showOpen(source)}>
          {t().open.title}
        </Button>
        <Button aria-haspopup="dialog" onClick={share}>
          {t().share.title}
        </Button>
      </div>
      {batch ? <BoardList studio={studio} batch={batch} /> : null}
      <div class="holder" ref={holder} />
      {mode === "play" && <NextPuzzle studio={studio} board={board} />}
      {mode === "search" ? <SearchPanel studio={studio} /> : <Help studio={studio} />}
      <BadLinkNotice studio={studio} />

      {opened?.name === "new" && <NewDialog studio={studio} onClose={close} />}
      {opened?.name === "open" && (
        <OpenDialog
          studio={studio}
          intake={intake}
          source={source}
          news={opened.news ?? ""}
          onSource={setSource}
          onClose={close}
        />
      )}
      {opened?.name === "share" && (
        <ShareDialog studio={studio} offer={opened.offer} onClose={close} />
      )}
      {opened?.name === "spoiler" && (
        <SpoilerDialog
          onShow={() => {
            close();
            studio.setTab(opened.tab);
          }}
          onClose={close}
        />
      )}
    </main>
  );
}
