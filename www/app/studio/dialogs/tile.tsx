import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { fromLine } from "../../../model/squares.ts";
import { routeScene } from "../../../picture/scenes/route.ts";
import { pagePalette } from "../../shell/theme.ts";
import { fitted, Picture } from "../view/picture.tsx";

const LONGEST_PIXELS = 256;

interface TileProps {
  board: string;
  title: string;
  answer: string;
  note: string;
  isOnShow: boolean;
  disabled?: boolean;
  onClick(): void;
}

/** A board to choose. It is drawn with no route, so that it gives no puzzle away. */
export function Tile({ board, title, answer, note, isOnShow, ...rest }: TileProps): JSX.Element {
  const palette = pagePalette();
  const drawing = useMemo(
    () => fitted(routeScene(fromLine(board), [], 0), LONGEST_PIXELS, palette),
    [board, palette],
  );
  return (
    <button type="button" class="button tile" aria-current={isOnShow} {...rest}>
      <Picture drawing={drawing} />
      <b>{title}</b> <span class="answer">{answer}</span> <span class="muted">{note}</span>
    </button>
  );
}
