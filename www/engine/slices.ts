import type { Job } from "./generated/main/curling_wasm.js";

/** As in `crates/wasm/src/slice.rs`. Long work counts its patience in slices, and reads no clock. */
export const SLICE_MILLISECONDS = 3;
export const SLICES_A_SECOND = 333;

const waiting: (() => void)[] = [];

function wakeNextLater(): void {
  // Unlike a timer, a message is not delayed by 4 ms, nor to once a second in a background tab.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close(); // An open port would keep Node running.
    waiting.shift()?.();
    if (waiting.length > 0) wakeNextLater();
  };
  port2.postMessage(0);
}

/**
 * Resolves once the page has had its turn. Callers queue up, so that input and drawing wait for
 * one slice of work, however many searches are running.
 */
export function nextSlice(): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) wakeNextLater();
  });
}

/** What a job knows after each slice of its work. Ending the generator, early or not, frees the job. */
export function* slicesOf<Slice extends { done: boolean }>(
  start: () => Job,
): Generator<Slice, void> {
  const job = start();
  try {
    for (let slice: Slice | undefined; !slice?.done; ) {
      slice = job.advance(new Uint8Array()) as Slice;
      yield slice;
    }
  } finally {
    job.free();
  }
}

/** Runs slices in turn with the page's own work, and gives the last. An abort rejects it. */
export async function lastOf<Slice extends { done: boolean }>(
  slices: Iterable<Slice>,
  signal?: AbortSignal,
): Promise<Slice> {
  const wait = async (): Promise<void> => {
    await nextSlice();
    signal?.throwIfAborted();
  };
  let last: Slice | undefined;
  await wait();
  for (last of slices) if (!last.done) await wait();
  return last as Slice;
}
