import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { oneLine } from "../../model/squares.ts";
import { describeMarks, describeRow, describeSquare, sentences } from "../describe.ts";
import type { Props, View } from "../view.ts";

/** Whichever of the two changed last. News that is over is taken away. */
function useLatest(news: string, square: string): string {
  const said = useRef({ news: "", square: "", latest: "" });
  let { latest } = said.current;
  if (news !== said.current.news) latest = news || square;
  else if (square !== said.current.square) latest = square;
  said.current = { news, square, latest };
  return latest;
}

/** What a screen reader gets in place of the canvas: a description, the rows as a list, and news. */
export function Narrator({ view, props }: { view: View; props: Props }): JSX.Element {
  const { position, cursor, figure } = props.state;
  const onSquare = cursor ? [describeSquare(props, cursor), view.drawn?.(props, cursor)] : [];
  const latest = useLatest(view.news?.(props) ?? "", onSquare.filter(Boolean).join(". "));
  // A search changes the position sixty times a second, but most frames of anything else do not.
  const rows = useMemo(
    () => position.rows.map((_, y) => <li key={y}>{describeRow(props, y)}</li>),
    [oneLine(position), figure.axes, props.text],
  );
  return (
    <div class="visually-hidden">
      <p id="about">{sentences(describeMarks(props), view.drawn?.(props), view.keys?.(props))}</p>
      <ul>{rows}</ul>
      <p aria-live="polite">{latest}</p>
    </div>
  );
}
