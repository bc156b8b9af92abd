import type { ComponentChild, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { solve } from "../../../engine/index.ts";
import { fromLine } from "../../../model/squares.ts";
import { Button } from "../../../ui/button.tsx";
import { download } from "../../shell/handing.tsx";
import { writeBackup } from "../state/backup.ts";
import { type Drawing, sameDrawn, type Version } from "../state/shelf.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { isSafari } from "../view/help.tsx";
import { Tile } from "./tile.tsx";

const PAGE_SIZE = 24;
const LONGEST_NAME = 60;
/** Settles nearly every drawing in a millisecond or two. */
const GLANCE_POSITIONS = 5000;

interface Shared {
  studio: Studio;
  onClose(): void;
}

function answerOf({ board, limit }: Version): string {
  const verdict = solve(board, { limit, maxPositions: GLANCE_POSITIONS });
  if (verdict.status === "solved") return t().throws(verdict.throws);
  if (verdict.status === "unfinished") return t().unsettled;
  return verdict.status === "impossible" ? t().noRoute : t().noRouteWithin(limit);
}

function VersionTile(props: Shared & { version: Version; disabled?: boolean }): JSX.Element {
  const { studio, onClose, version, disabled } = props;
  const { width, height } = fromLine(version.board);
  const { origin } = studio.visit;
  const isSameDrawing = origin.kind === "drawing" && origin.drawing === version.drawing;
  const isOnShow = isSameDrawing && sameDrawn(version, studio.figure);
  const when = new Date(version.saved).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <Tile
      board={version.board}
      title={`${width} × ${height}`}
      answer={useMemo(() => answerOf(version), [version.board, version.limit])}
      note={when}
      isOnShow={isOnShow}
      disabled={disabled}
      onClick={() => {
        onClose();
        if (!isOnShow) studio.openVersion(version);
      }}
    />
  );
}

/** Tiles, a page at a time, since each is drawn and solved. */
function Tiles({ children }: { children: ComponentChild[] }): JSX.Element {
  const [count, setCount] = useState(PAGE_SIZE);
  return (
    <>
      <div class="tiles">{children.slice(0, count)}</div>
      {children.length > count && (
        <Button onClick={() => setCount(count + PAGE_SIZE)}>{t().drawings.more}</Button>
      )}
    </>
  );
}

interface DrawingProps extends Shared {
  drawing: Drawing;
  isDeleted: boolean;
  onDelete(): void;
  onRestore(): void;
  onRename(name: string): void;
  onVersions(): void;
}

function DrawingTile(props: DrawingProps): JSX.Element {
  const { drawing, isDeleted, onDelete, onRestore, onRename, onVersions } = props;
  const text = t().drawings;
  const [typed, setTyped] = useState<string>();
  const count = drawing.versions.length;
  return (
    <div class="drawing">
      <VersionTile {...props} version={drawing.versions[0]} disabled={isDeleted} />
      <input
        class="field"
        type="text"
        value={typed ?? drawing.name}
        maxLength={LONGEST_NAME}
        placeholder={text.name}
        aria-label={text.name}
        disabled={isDeleted}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          onRename(value.trim());
        }}
        onBlur={() => setTyped(undefined)}
      />
      <div class="links">
        {count > 1 && !isDeleted && (
          <Button class="link" onClick={onVersions}>
            {text.versions(count)}
          </Button>
        )}
        {/* One button, which keeps the focus. Once deleted it moves, so a double click only deletes. */}
        <Button
          class={isDeleted ? "restore" : "link delete"}
          onClick={isDeleted ? onRestore : onDelete}
        >
          {isDeleted ? text.restore : text.remove}
        </Button>
      </div>
    </div>
  );
}

/** `news` tells what a file of drawings has just brought. */
export function Drawings({ news, ...shared }: Shared & { news: string }): JSX.Element {
  const text = t().drawings;
  const { studio } = shared;
  const { shelf } = studio;
  const [versionsOf, setVersionsOf] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  /** They keep their places until the dialog closes, so that they can be brought back. */
  const [deleted, setDeleted] = useState<Drawing[]>([]);
  const { drawings, unreadable } = shelf.load();

  const opened = drawings.find(({ id }) => id === versionsOf);
  if (opened) {
    return (
      <>
        <div class="beside">
          <p class="muted">{text.versionsHelp}</p>
          <Button icon="back" onClick={() => setVersionsOf(undefined)}>
            {text.all}
          </Button>
        </div>
        <Tiles>
          {opened.versions.map((version, index) => (
            <VersionTile key={index} {...shared} version={version} />
          ))}
        </Tiles>
      </>
    );
  }

  const gone = deleted.filter(({ id }) => shelf.isDeleted(id));
  const listed = [...drawings, ...gone].sort((a, b) => b.versions[0].saved - a.versions[0].saved);
  const tileOf = (drawing: Drawing): JSX.Element => (
    <DrawingTile
      key={drawing.id}
      {...shared}
      drawing={drawing}
      isDeleted={gone.includes(drawing)}
      onDelete={() => {
        setDeleted([...gone, shelf.delete(drawing.id)]);
        studio.sync();
      }}
      onRestore={() => {
        setRefused(shelf.restore([drawing]) === 0);
        studio.sync();
      }}
      onRename={(name) => setRefused(!studio.rename(drawing.id, name))}
      onVersions={() => setVersionsOf(drawing.id)}
    />
  );
  return (
    <>
      {news && <p role="status">{news}</p>}
      <div class="beside">
        <p class="muted">
          {drawings.length > 0 ? text.help : text.empty} {isSafari && t().saving.safari}
        </p>
        {drawings.length > 0 && (
          <Button onClick={() => download("curling-drawings.txt", writeBackup(drawings))}>
            {text.save}
          </Button>
        )}
      </div>
      {(isRefused || studio.saving === "refused") && (
        <p class="problem" role="alert">
          {t().saving.refused}
        </p>
      )}
      {unreadable > 0 && <p class="problem">{text.unreadable(unreadable)}</p>}
      <Tiles>{listed.map(tileOf)}</Tiles>
    </>
  );
}
