// The words beside the board: what it is, the rules with their legend, and how to use it.
import type { JSX } from "preact";
import { Piece } from "../../../ui/shapes.tsx";
import { pagePalette } from "../../shell/theme.ts";
import { exampleOf } from "../state/examples.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";

/** Safari, and so every browser on an iPhone, deletes storage that goes unvisited. */
export const isSafari = navigator.vendor.startsWith("Apple");

export function titleOf({ visit: { origin }, figure, shelf }: Studio): string {
  const example = exampleOf(figure.board, origin);
  if (origin.kind === "row") return t().list.board(origin.row + 1);
  if (example) return t().examples[example.id].name;
  if (origin.kind === "drawing") return shelf.nameOf(origin.drawing) || t().origins.drawing;
  return t().origins[origin.kind === "example" ? "file" : origin.kind];
}

/** An example's lesson, or whether a drawing is saved. */
function noteOf({ visit, figure, saving }: Studio): string {
  if (saving === "saved" && isSafari) return `${t().saving.saved} ${t().saving.safari}`;
  if (saving) return t().saving[saving];
  const example = exampleOf(figure.board, visit.origin);
  return example ? t().examples[example.id].lesson : "";
}

export function Help({ studio }: { studio: Studio }): JSX.Element {
  const { rules } = t();
  const { mode, limit } = studio.figure;
  const palette = pagePalette();
  const entries = [
    { kind: "stone", text: rules.stone },
    { kind: "crack", text: mode === "play" ? rules.block : `${rules.block} ${rules.cracks}` },
    { kind: "gap", text: rules.gap },
    { kind: "goal", text: rules.goal(limit) },
  ] as const;
  return (
    <section
      class={studio.saving === "refused" ? "help warns" : "help"}
      aria-label={rules.title}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: in a small window the keys must scroll it.
      tabIndex={0}
    >
      <p class={studio.saving === "refused" ? "note problem" : "note muted"} aria-live="polite">
        {noteOf(studio)}
      </p>
      <h2 class="wide-only">{rules.title}</h2>
      <ul class="wide-only">
        {entries.map(({ kind, text }) => (
          <li key={kind}>
            <Piece kind={kind === "crack" && mode === "play" ? "block" : kind} palette={palette} />
            {text}
          </li>
        ))}
      </ul>
      <p class="narrow-only muted">{rules.short}</p>
      {mode === "edit" && <p class="muted">{rules.howToDraw}</p>}
      {mode === "play" && <p class="muted wide-only">{rules.howToPlay}</p>}
    </section>
  );
}
