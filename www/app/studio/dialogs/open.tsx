import type { JSX } from "preact";
import { Segmented } from "../../../ui/button.tsx";
import type { Intake } from "../input/intake.ts";
import { examples } from "../state/examples.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { Dialog } from "../view/dialog.tsx";
import { Drawings } from "./drawings.tsx";
import { Paste } from "./paste.tsx";
import { Tile } from "./tile.tsx";

const SOURCES = ["examples", "drawings", "paste"] as const;
export type Source = (typeof SOURCES)[number];

interface OpenProps {
  studio: Studio;
  intake: Intake;
  source: Source;
  /** What a file of drawings has just brought. */
  news: string;
  onSource(source: Source): void;
  onClose(): void;
}

function Examples({ studio, onClose }: OpenProps): JSX.Element {
  return (
    <div class="tiles">
      {examples.map(({ id, board, limit, throws }) => (
        <Tile
          key={id}
          board={board}
          title={t().examples[id].name}
          answer={throws === null ? t().noRoute : t().throws(throws)}
          note={t().examples[id].lesson}
          isOnShow={board === studio.figure.board}
          onClick={() => {
            onClose();
            studio.open({ board, limit }, { kind: "example" });
          }}
        />
      ))}
    </div>
  );
}

export function OpenDialog(props: OpenProps): JSX.Element {
  const { studio, intake, source, news, onSource, onClose } = props;
  const { open } = t();
  return (
    <Dialog title={open.title} class="wide open" onClose={onClose}>
      <Segmented
        label={open.title}
        options={SOURCES}
        nameOf={(each) => open[each]}
        value={source}
        onChange={onSource}
      />
      {source === "examples" && <Examples {...props} />}
      {source === "drawings" && <Drawings studio={studio} news={news} onClose={onClose} />}
      {source === "paste" && <Paste intake={intake} />}
    </Dialog>
  );
}
