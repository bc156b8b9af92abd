import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { thousands } from "../../picture/tree.ts";
import { language } from "../shell/language.ts";

/**
 * The positions that plain search tries on the crowded board, under limits of 1, 2, 3, …
 * The figure counts the chosen one live, and a test compares them all with it.
 */
const POSITIONS = [
  3, 10, 32, 99, 288, 788, 2059, 5182, 12_574, 29_656, 68_510, 155_167, 345_445, 756_863, 1_633_309,
];
const MOST = Math.max(...POSITIONS);
/** The slider's last stop. */
const NO_LIMIT = POSITIONS.length + 1;

const nameOf = (limit: number): string => (limit === NO_LIMIT ? "∞" : `${limit}`);

/** A chart of positions against the limit, over a slider that sets the figure's limit. */
export function Growth({ figure }: { figure: Element }): JSX.Element {
  const [limit, setLimit] = useState(10);
  const choose = (chosen: number): void => {
    setLimit(chosen);
    figure.setAttribute("limit", chosen === NO_LIMIT ? "none" : `${chosen}`);
  };
  const [label, positions] = language() === "zh" ? ["上限", "局面数"] : ["Limit", "Positions"];
  return (
    <>
      <output>
        {label} <b>{nameOf(limit)}</b> · {positions} <b>{thousands(POSITIONS[limit - 1] ?? "?")}</b>
      </output>
      <ol aria-hidden="true">
        {[...POSITIONS, MOST].map((count, index) => (
          <li key={index} class={index + 1 === limit ? "chosen" : ""}>
            <span style={{ "--share": count / MOST }} />
            {nameOf(index + 1)}
          </li>
        ))}
      </ol>
      <input
        type="range"
        min={1}
        max={NO_LIMIT}
        value={limit}
        aria-label={label}
        aria-valuetext={nameOf(limit)}
        onInput={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
      />
    </>
  );
}
