import type { JSX } from "preact";
import type { Text } from "../text.ts";

const OFFERED = [3, 5, 10, 15, 20, 30, 50, Infinity];

interface LimitProps {
  text: Text;
  limit: number;
  onChange(limit: number): void;
}

export function LimitSelect({ text, limit, onChange }: LimitProps): JSX.Element {
  const limits = [...new Set([...OFFERED, limit])].sort((a, b) => a - b);
  return (
    <label>
      {text.throwLimit}
      <select
        class="field"
        value={limit}
        onInput={({ currentTarget }) => onChange(Number(currentTarget.value))}
      >
        {limits.map((each) => (
          <option key={each} value={each}>
            {each < Infinity ? each : text.none}
          </option>
        ))}
      </select>
    </label>
  );
}
