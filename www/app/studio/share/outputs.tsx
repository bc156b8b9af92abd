// The ways to send a figure: as a link, an embed, a picture or judge text.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { format } from "../../../engine/index.ts";
import type { Figure } from "../../../model/figure.ts";
import { fromLine } from "../../../model/squares.ts";
import { Button } from "../../../ui/button.tsx";
import type { Still } from "../../../widget/still.ts";
import { CopyButton, download } from "../../shell/handing.tsx";
import { writeLink } from "../state/link.ts";
import { t } from "../text/index.ts";
import { paintOn } from "../view/picture.tsx";
import { makeGif } from "./gif.ts";
import { fingerprint, reachOf, writeMarkdown, writeSnippet } from "./writing.ts";

declare global {
  /** The text of curling-board.js, which widget-source.js sets. */
  var curlingWidgetSource: string;
}

const addressOf = (figure: Figure): string => location.href.split(/[?#]/)[0] + writeLink(figure);

function fileStem(figure: Figure): string {
  const { width, height } = fromLine(figure.board);
  return `curling-${width}x${height}`;
}

function Sent({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <textarea
      class="field"
      rows={4}
      readOnly
      aria-label={label}
      value={text}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  );
}

export function LinkOutput({ figure }: { figure: Figure }): JSX.Element {
  const { share } = t();
  const link = addressOf(figure);
  const reach = reachOf(new URL(location.href));
  return (
    <>
      <Sent label={share.ways.link} text={link} />
      <CopyButton class="primary" text={() => link}>
        {share.copyLink}
      </CopyButton>
      {reach !== "anyone" && <p class="muted">{share[reach]}</p>}
    </>
  );
}

export function EmbedOutput({ figure }: { figure: Figure }): JSX.Element {
  const { share } = t();
  const snippet = writeSnippet(figure);
  const [hasFailed, setFailed] = useState(false);
  // A script tag works from disk, where `fetch` does not.
  const saveScript = (): void => {
    const script = document.createElement("script");
    script.src = "widget-source.js";
    script.onload = () => download("curling-board.js", curlingWidgetSource, "text/javascript");
    script.onerror = () => setFailed(true);
    setFailed(false);
    document.head.append(script);
  };
  return (
    <>
      <Sent label={share.ways.embed} text={snippet} />
      <div class="buttons">
        <CopyButton class="primary" text={() => snippet}>
          {share.copyHtml}
        </CopyButton>
        <Button onClick={saveScript}>{share.script}</Button>
      </div>
      <p class={hasFailed ? "problem" : "muted"} role="status">
        {hasFailed ? share.noScript : share.scriptHelp}
      </p>
    </>
  );
}

function GifButton({ still: { state }, name }: { still: Still; name: string }): JSX.Element | null {
  const [percent, setPercent] = useState<number>();
  const life = useMemo(() => new AbortController(), []);
  useEffect(() => () => life.abort(), []);
  if (!("moves" in state) || state.moves.length === 0) return null;
  const save = async (): Promise<void> => {
    if (percent !== undefined) return;
    setPercent(0);
    const onProgress = (fraction: number): void => setPercent(Math.floor(fraction * 100));
    const gif = await makeGif(state, { signal: life.signal, onProgress });
    if (gif) download(`${name}.gif`, gif);
    setPercent(undefined);
  };
  const { share } = t();
  return (
    <Button onClick={save}>{percent === undefined ? share.gif : share.encoding(percent)}</Button>
  );
}

export function PictureOutput({ figure, still }: { figure: Figure; still: Still }): JSX.Element {
  const { share } = t();
  const { width, height } = still.state.board;
  // Two pictures of one article must not share a file.
  const name = `${fileStem(figure)}-${fingerprint(still.svg)}`;
  const savePng = (): void => {
    const canvas = document.createElement("canvas");
    paintOn(canvas, still.drawing);
    canvas.toBlob((png) => png && download(`${name}.png`, png));
  };
  const markdown = (): string =>
    writeMarkdown(share.alt(width, height), `${name}.png`, addressOf(figure));
  return (
    <>
      <div class="buttons">
        <Button class="primary" onClick={savePng}>
          {share.png}
        </Button>
        <Button onClick={() => download(`${name}.svg`, still.svg, "image/svg+xml")}>
          {share.svg}
        </Button>
        <GifButton still={still} name={name} />
        <CopyButton text={markdown}>{share.markdown}</CopyButton>
      </div>
      <p class="muted">{share.markdownHelp}</p>
    </>
  );
}

export function TextOutput({ figure }: { figure: Figure }): JSX.Element {
  const { share } = t();
  const text = format(figure.board);
  return (
    <>
      <Sent label={share.judgeText} text={text} />
      <div class="buttons">
        <CopyButton class="primary" text={() => text}>
          {share.copyText}
        </CopyButton>
        <Button onClick={() => download(`${fileStem(figure)}.txt`, text)}>{share.download}</Button>
      </div>
    </>
  );
}
