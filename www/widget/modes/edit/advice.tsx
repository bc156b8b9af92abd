// The editor's advice: its buttons, and what its marks on the board mean.
import type { JSX } from "preact";
import type { Editor, EditorState } from "../../../model/modes/editor.ts";
import { Button } from "../../../ui/button.tsx";
import { Piece } from "../../../ui/shapes.tsx";
import { noneText, sentences } from "../../describe.ts";
import type { Props } from "../../view.ts";
import { reason, remedy } from "./sentences.ts";

type EditProps = Props<EditorState, Editor>;

function WhatIfLegend(props: EditProps): JSX.Element {
  const { text, palette } = props;
  const entries = [
    { kind: "tag", tone: "harder", text: "+2", meaning: text.longer },
    { kind: "tag", tone: "good", text: "−1", meaning: text.shorter },
    { kind: "tag", tone: "bad", text: "×", meaning: noneText(props) },
    { kind: "dot", tone: "harder", meaning: text.inTheWay },
  ] as const;
  return (
    <ul class="legend muted">
      {entries.map(({ meaning, ...piece }) => (
        <li key={meaning}>
          <Piece palette={palette} {...piece} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}

/** The buttons come first, so that they stay under the pointer while the words change. */
export function Advice(props: EditProps): JSX.Element {
  const { state, model: editor, session, text } = props;
  const { advice, best, figure } = state;
  const isSolved = best.status === "solved" && best.atLeast <= figure.limit;
  const words = sentences(reason(props), remedy(props));
  return (
    <>
      {isSolved && (
        <div class="row">
          <Button onClick={() => editor.makeHarder()}>{text.harder}</Button>
          <Button pressed={figure.whatIf} onClick={() => session.write({ whatIf: !figure.whatIf })}>
            {text.whatIf}
          </Button>
        </div>
      )}
      {advice?.offer && (
        <div class="row">
          <Button onClick={() => editor.mend()}>{text.mend}</Button>
        </div>
      )}
      {words && (
        <div class="advice">
          <p>{words}</p>
          {isSolved && advice && <WhatIfLegend {...props} />}
        </div>
      )}
    </>
  );
}
