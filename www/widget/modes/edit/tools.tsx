// The editor's tools, and its settings: undo, redo, the size and the limit.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clear, isSize, MAX_SIDE } from "../../../model/draft.ts";
import type { Editor, EditorState, Tool } from "../../../model/modes/editor.ts";
import { BLOCK, GOAL, STONE } from "../../../model/squares.ts";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Piece } from "../../../ui/shapes.tsx";
import { ZoomButton } from "../../controls/buttons.tsx";
import { LimitSelect } from "../../controls/limit.tsx";
import { cellName } from "../../describe.ts";
import type { Props } from "../../view.ts";

type EditProps = Props<EditorState, Editor>;

const PIECES = [
  { tool: BLOCK, kind: "block" },
  { tool: STONE, kind: "stone" },
  { tool: GOAL, kind: "goal" },
] as const;

export function Tools(props: EditProps): JSX.Element {
  const { state, model: editor, text, palette } = props;
  const choose = (tool: Tool): void => {
    editor.tool = tool;
  };
  return (
    <div part="tools">
      <fieldset class="segmented" aria-label={text.tools}>
        {PIECES.map(({ tool, kind }) => (
          <Button key={tool} pressed={state.tool === tool} onClick={() => choose(tool)}>
            <Piece kind={kind} palette={palette} />
            <span>{cellName(text, tool)}</span>
          </Button>
        ))}
        {state.zoomed && (
          <Button
            icon="pan"
            label={text.pan}
            pressed={state.tool === "pan"}
            onClick={() => choose("pan")}
          />
        )}
      </fieldset>
    </div>
  );
}

/** A size takes effect as it is typed, so that leaving the field moves nothing under the finger. */
function SizeFields({ state: { board }, model: editor, text }: EditProps): JSX.Element {
  const [typed, setTyped] = useState<{ side: "width" | "height"; value: string }>();
  const sizeWith = ({ side, value }: NonNullable<typeof typed>) => ({
    ...board,
    [side]: Number(value),
  });
  const isBad = !!typed?.value && !isSize(sizeWith(typed));
  return (
    <>
      {(["width", "height"] as const).map((side) => (
        <label key={side}>
          {text[side]}
          <input
            class="field"
            type="number"
            inputMode="numeric"
            min={1}
            max={MAX_SIDE}
            value={typed?.side === side ? typed.value : board[side]}
            aria-invalid={isBad && typed?.side === side}
            onInput={({ currentTarget: { value } }) => {
              setTyped({ side, value });
              if (isSize(sizeWith({ side, value }))) editor.resize(sizeWith({ side, value }));
            }}
            onBlur={() => setTyped(undefined)}
          />
        </label>
      ))}
      <p class={isBad ? "bad" : "muted"} role="status">
        {isBad ? text.badSize(MAX_SIDE) : text.sizes(MAX_SIDE)}
      </p>
    </>
  );
}

function SizeMenu(props: EditProps): JSX.Element {
  const { state, model: editor, session, text } = props;
  const { board, figure } = state;
  const menu = useRef<HTMLDetailsElement>(null);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    const element = menu.current as HTMLDetailsElement;
    const closeFromOutside = (event: Event): void => {
      if (!event.composedPath().includes(element)) element.open = false;
    };
    element.ownerDocument.addEventListener("pointerdown", closeFromOutside);
    return () => element.ownerDocument.removeEventListener("pointerdown", closeFromOutside);
  }, [isOpen]);
  const closeOnEscape = ({ key }: KeyboardEvent): void => {
    if (key !== "Escape" || !menu.current) return;
    menu.current.open = false;
    menu.current.querySelector("summary")?.focus();
  };
  return (
    <details
      ref={menu}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      onKeyDown={closeOnEscape}
    >
      <summary class="button" part="button" title={text.sizeAndLimit}>
        {board.width} × {board.height}
        <span class="limit">· {text.limitOf(figure.limit)}</span>
        <Icon name="more" />
      </summary>
      <div class="menu">
        <SizeFields {...props} />
        <LimitSelect
          text={text}
          limit={figure.limit}
          onChange={(limit) => session.write({ limit })}
        />
        <Button onClick={() => editor.change(clear(board))}>{text.clear}</Button>
      </div>
    </details>
  );
}

export function Settings(props: EditProps): JSX.Element {
  const { state, model: editor, text } = props;
  return (
    <div part="settings">
      <ZoomButton {...props} />
      <Button
        icon="undo"
        label={text.undo}
        enabled={state.canUndo}
        onClick={() => editor.travel("undo")}
      />
      <Button
        icon="redo"
        label={text.redo}
        enabled={state.canRedo}
        onClick={() => editor.travel("redo")}
      />
      <SizeMenu {...props} />
    </div>
  );
}
