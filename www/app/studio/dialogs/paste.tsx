import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/button.tsx";
import type { Fault, Intake } from "../input/intake.ts";
import { t } from "../text/index.ts";

const EXCERPT_REACH = 40;
const EXAMPLE = "5 3\n2 0 0 0 1\n0 0 0 0 0\n0 0 0 3 0";

/** The faulty line, with the faulty character marked. */
function Excerpt({ line, column, text }: NonNullable<Fault["place"]>): JSX.Element {
  const characters = [...text];
  const at = column - 1;
  return (
    <pre>
      {line} | {characters.slice(Math.max(0, at - EXCERPT_REACH), at).join("")}
      <mark>{characters[at] ?? " "}</mark>
      {characters.slice(at + 1, at + EXCERPT_REACH).join("")}
    </pre>
  );
}

export function Paste({ intake }: { intake: Intake }): JSX.Element {
  const { open } = t();
  const { text, setText, state, take } = intake;
  const fault = typeof state === "object" ? state : undefined;
  const area = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  // All of it is selected, so that a second paste takes the place of one that was refused.
  useLayoutEffect(() => {
    const element = area.current as HTMLTextAreaElement;
    element.focus();
    element.select();
    const share = (fault?.place?.line ?? 0) / text.split("\n").length;
    element.scrollTop = element.scrollHeight * share - element.clientHeight / 2;
  }, [fault]);
  return (
    <>
      <label for="open-text">{open.label}</label>
      <textarea
        id="open-text"
        class="field"
        ref={area}
        rows={8}
        wrap="off"
        spellcheck={false}
        autofocus
        placeholder={EXAMPLE}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          key === "Enter" && (ctrlKey || metaKey) && take(text)
        }
      />
      {fault && (
        <div class="problem" role="alert">
          <p>{fault.message}</p>
          {fault.place && <Excerpt {...fault.place} />}
        </div>
      )}
      <p class="muted">
        {typeof state === "number" ? open.reading(Math.floor(state * 100)) : open.help}
      </p>
      <div class="buttons">
        <Button class="primary" onClick={() => take(text)}>
          {open.submit}
        </Button>
        <Button onClick={() => picker.current?.click()}>{open.file}</Button>
        <input
          type="file"
          hidden
          ref={picker}
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            // Lets the same file be picked again once it is mended.
            currentTarget.value = "";
            if (file) take(file);
          }}
        />
      </div>
    </>
  );
}
