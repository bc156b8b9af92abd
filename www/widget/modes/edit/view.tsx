import type { JSX } from "preact";
import type { Editor, EditorState } from "../../../model/modes/editor.ts";
import { BLOCK, type Cell, GOAL, ICE, STONE } from "../../../model/squares.ts";
import { Button } from "../../../ui/button.tsx";
import { StopButton } from "../../controls/buttons.tsx";
import { Status } from "../../controls/status.tsx";
import { routeNews } from "../../describe.ts";
import type { Props, View } from "../../view.ts";
import { Advice } from "./advice.tsx";
import { answerLines, describeChanges, editNews } from "./sentences.ts";
import { Throws } from "./throws.tsx";
import { Settings, Tools } from "./tools.tsx";

const CELL_KEYS: Record<string, Cell> = {
  s: STONE,
  g: GOAL,
  b: BLOCK,
  delete: ICE,
  backspace: ICE,
};

function Above(props: Props<EditorState, Editor>): JSX.Element {
  return (
    <>
      <Tools {...props} />
      <Settings {...props} />
    </>
  );
}

function Below(props: Props<EditorState, Editor>): JSX.Element {
  const { state, model: editor, text } = props;
  const [headline, under] = answerLines(props);
  const isMoving = state.playing && state.time > 0;
  return (
    <>
      <Status headline={headline}>
        <p class="muted">
          {under} <StopButton {...props} />
        </p>
      </Status>
      <div part="controls">
        {state.moves.length > 0 && (
          <div class="route">
            <Button
              class="primary"
              icon={isMoving ? "pause" : "play"}
              onClick={() => (isMoving ? editor.pause() : editor.play())}
            >
              {isMoving ? text.pause : text.replay}
            </Button>
            <Throws state={state} replay={editor.replay} text={text} />
          </div>
        )}
        <Advice {...props} />
      </div>
    </>
  );
}

export const editView: View<EditorState, Editor> = {
  Above,
  Below,
  keys: ({ text }) => text.editKeys,
  drawn: describeChanges,
  news: (props) => routeNews(props) || editNews(props),
  key({ key, direction, onBoard, repeat }, editor, session) {
    if (key === "undo" || key === "redo") {
      editor.travel(key);
      return true;
    }
    const paints = key === " " || key === "enter" || key in CELL_KEYS;
    if (!onBoard || !(direction || paints)) return false;
    editor.reset();
    const square = session.explore(direction);
    if (paints && !repeat) editor.type(square, CELL_KEYS[key]);
    return true;
  },
  press(point, editor) {
    if (editor.snapshot().tool === "pan") return undefined;
    editor.press(point);
    return {
      move: (points) => editor.drag(points),
      end: () => editor.lift(),
      cancel: () => editor.cancel(),
    };
  },
};
