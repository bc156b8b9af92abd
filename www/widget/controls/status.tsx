import type { ComponentChildren, JSX } from "preact";

/** A headline of more characters is a sentence, which is set smaller than a count. */
const LONGEST_COUNT = 10;

interface StatusProps {
  headline: string;
  /** The line that goes with the headline. */
  children: ComponentChildren;
}

export function Status({ headline, children }: StatusProps): JSX.Element {
  return (
    <div part="status" class="answer">
      <p part="headline">
        <span class={headline.length > LONGEST_COUNT ? "long" : ""}>{headline}</span>
      </p>
      {children}
    </div>
  );
}
