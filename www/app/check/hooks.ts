// Two kinds of state: text that outlives a reload, and the result of work that takes a while.
import { useEffect, useMemo, useState } from "preact/hooks";
import { keep, kept } from "../shell/kept.ts";

export interface Kept {
  text: string;
  set(text: string): void;
  /** The browser could not store it. */
  isLostOnReload: boolean;
}

export function useKept(name: Parameters<typeof kept>[0]): Kept {
  const [state, setState] = useState(() => ({ text: kept(name), isLostOnReload: false }));
  const set = (text: string): void =>
    setState({ text, isLostOnReload: !keep(name, text) && text !== "" });
  return { ...state, set };
}

export interface Work<Value> {
  value?: Value;
  error?: unknown;
  isBusy: boolean;
}

/**
 * Starts the work afresh whenever an input changes, and never gives a result for earlier inputs.
 * The work may `show` a value before it ends.
 */
export function useWork<Value>(
  work: (signal: AbortSignal, show: (value: Value) => void) => Promise<Value | undefined>,
  inputs: unknown[],
): Work<Value> {
  const job = useMemo(() => new AbortController(), inputs);
  const [result, setResult] = useState<{ job: AbortController; value?: Value; error?: unknown }>();
  useEffect(() => {
    const settle = (outcome: { value?: Value; error?: unknown }): void => {
      if (!job.signal.aborted) setResult({ job, ...outcome });
    };
    const show = (value: Value | undefined): void => settle({ value });
    work(job.signal, show).then(show, (error) => settle({ error }));
    return () => job.abort();
  }, [job]);
  return result?.job === job ? { ...result, isBusy: false } : { isBusy: true };
}
