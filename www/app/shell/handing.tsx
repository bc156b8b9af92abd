// The two ways in which a page hands something to its user: the clipboard and a download.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { translated } from "../../ui/language.ts";
import { following } from "./language.ts";

/** Long enough for the browser to have begun the download. */
const URL_LIFE_MILLISECONDS = 60_000;
const COPIED_MILLISECONDS = 1600;

const t = following(
  translated(
    { copied: "✓ Copied", failed: "Could not copy" },
    { copied: "✓ 已复制", failed: "无法复制" },
    { copied: "✓ コピー済み", failed: "コピーできません" },
  ),
);

/** The clipboard API is missing on plain http, as on a classroom's network, where this still works. */
function copyByCommand(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

interface CopyProps {
  text(): string;
  class?: string;
  children: ComponentChildren;
}

/** Says for a moment whether it worked. */
export function CopyButton({ text, class: look, children }: CopyProps): JSX.Element {
  const [outcome, setOutcome] = useState<"copied" | "failed">();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), COPIED_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const onClick = async (): Promise<void> => setOutcome((await copy(text())) ? "copied" : "failed");
  return (
    <Button class={look} aria-live="polite" onClick={onClick}>
      {outcome ? t()[outcome] : children}
    </Button>
  );
}

export function download(name: string, content: Blob | string, type = "text/plain"): void {
  const blob = typeof content === "string" ? new Blob([content], { type }) : content;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFE_MILLISECONDS);
}
