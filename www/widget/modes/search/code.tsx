// The listing beside a search: the author's, or else the built-in pseudocode. The marks lie over
// it, so its markup stays as its highlighter made it.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { describeLines, listingOf, type Run, runsOf } from "./listing.ts";
import { distanceToShow, useMeasuring } from "./measuring.ts";
import type { SearchProps } from "./props.ts";
import { codeIn, LISTING, linesOf } from "./source.ts";

/** The top and the bottom of each run on the screen. */
function stretchesOf(listing: Element, runs: Run[]): [number, number][] {
  const lines = linesOf(listing);
  const range = listing.ownerDocument.createRange();
  const boxOf = (number: number): DOMRect => {
    // The listing may have changed since the figure last read it.
    const line = lines.at(number - 1);
    if (!line) return new DOMRect();
    range.setStart(...line.start);
    range.setEnd(...line.end);
    return range.getBoundingClientRect();
  };
  return runs.map(([first, last]) => [boxOf(first).top, boxOf(last).bottom]);
}

/** A slide show may scale the page, and then the screen's pixels are not those of the layout. */
const zoomOf = (box: HTMLElement): number =>
  box.getBoundingClientRect().height / box.offsetHeight || 1;

/** Scrolls the part, and any box of the author's that has its own scroll bar, but not the page. */
function reveal(part: HTMLElement, listing: Element, runs: Run[]): void {
  const scrollers: Element[] = [];
  for (let box: Element | null = codeIn(listing); box && listing.contains(box); ) {
    scrollers.push(box);
    box = box.parentElement;
  }
  for (const scroller of [...scrollers, part]) {
    if (scroller.scrollHeight <= scroller.clientHeight) continue;
    const edges = stretchesOf(listing, runs).flat();
    const { top, bottom, height } = scroller.getBoundingClientRect();
    const margin = height / 6;
    const distance = distanceToShow(edges[0], Math.max(...edges), [top + margin, bottom - margin]);
    scroller.scrollBy({ top: distance / zoomOf(part), behavior: "instant" });
  }
}

export function Code(props: SearchProps): JSX.Element {
  const { state, text } = props;
  const runs = runsOf(props);
  const pseudocode = state.listing ? undefined : listingOf(props).lines.join("\n");
  const part = useRef<HTMLDivElement>(null);
  const paper = useRef<HTMLDivElement>(null);
  const findListing = (): Element | null | undefined => {
    const root = part.current?.getRootNode() as ShadowRoot | undefined;
    return pseudocode ? root?.querySelector("pre") : root?.host?.querySelector(LISTING);
  };

  const placeMarks = (): void => {
    const [box, listing] = [paper.current, findListing()];
    if (!box || !listing) return;
    const [origin, zoom] = [box.getBoundingClientRect().top, zoomOf(box)];
    const marks = box.querySelectorAll<HTMLElement>(".mark");
    stretchesOf(listing, runs).forEach(([top, bottom], index) => {
      marks[index].style.top = `${(top - origin) / zoom}px`;
      marks[index].style.height = `${(bottom - top) / zoom}px`;
    });
  };
  const followStep = (): void => {
    const listing = findListing();
    if (part.current && listing && runs.length > 0) reveal(part.current, listing, runs);
    placeMarks();
  };
  useMeasuring([part, paper], followStep, [`${runs}`, state.listing, pseudocode]);

  // With the focus on the listing, the arrow keys scroll it.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target === part.current && event.key.startsWith("Arrow")) event.stopPropagation();
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for controls.
    <div
      part="code"
      ref={part}
      role="group"
      aria-label={text.listing}
      tabIndex={pseudocode ? undefined : 0}
      onKeyDown={onKeyDown}
    >
      <p class="visually-hidden">{describeLines(props)}</p>
      <div class="paper" ref={paper} onScrollCapture={placeMarks}>
        {pseudocode ? <pre>{pseudocode}</pre> : <slot />}
        {runs.map((_, index) => (
          <div key={index} class="mark" />
        ))}
      </div>
    </div>
  );
}
