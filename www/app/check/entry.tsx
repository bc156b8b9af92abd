import type { JSX, TargetedClipboardEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { errorText } from "../../ui/errors.ts";
import { bytesOf, decode } from "../shell/files.ts";
import { language } from "../shell/language.ts";
import type { Kept } from "./hooks.ts";
import { t } from "./text/index.ts";

/** A text box takes seconds to lay out much more than this. The judge's largest file fits. */
const canShow = (text: string): boolean =>
  text.length <= 100_000 && text.split("\n").length <= 3000;

interface EntryProps {
  words: { label: string; placeholder: string };
  content: Kept;
  /** Whether the text is all that the box should hold, so that a paste takes its place. */
  isComplete: boolean;
  /** A paste or a file has come in, as opposed to typing. */
  onPasted(): void;
}

/** Text that is typed, pasted, dropped or opened. */
export function Entry({ words, content, isComplete, onPasted }: EntryProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<unknown>();
  const isShown = canShow(content.text);
  const set = (text: string): void => {
    setError(undefined);
    content.set(text);
  };
  const open = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    try {
      // An empty file is an output too, unlike an empty box.
      set(decode(await bytesOf(file)) || "\n");
    } catch (failure) {
      setError(failure);
    }
    onPasted();
  };
  const paste = (event: TargetedClipboardEvent<HTMLTextAreaElement>): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    onPasted();
    // Replacing a selection can be undone.
    if (isComplete) event.currentTarget.select();
    if (canShow(text)) return;
    event.preventDefault();
    set(text);
  };
  const drag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void open(event.dataTransfer.files[0]);
  };

  return (
    <>
      <textarea
        class="field"
        spellcheck={false}
        wrap="off"
        autocomplete="off"
        aria-label={words.label}
        placeholder={isShown ? words.placeholder : t().tooLongToShow}
        value={isShown ? content.text : ""}
        onInput={(event) => set(event.currentTarget.value)}
        onPaste={paste}
        onDragOver={drag}
        onDrop={drag}
      />
      <div class="row">
        <Button onClick={() => picker.current?.click()}>{t().open}</Button>
        {content.text !== "" && <Button onClick={() => set("")}>{t().clear}</Button>}
        <input
          ref={picker}
          type="file"
          hidden
          onChange={async ({ currentTarget: input }) => {
            await open(input.files?.[0]);
            input.value = "";
          }}
        />
      </div>
      {error !== undefined && (
        <p class="problem" role="alert">
          {t().notOpened} {errorText(error, language())}
        </p>
      )}
      {content.isLostOnReload && <p class="muted">{t().notKept}</p>}
    </>
  );
}
