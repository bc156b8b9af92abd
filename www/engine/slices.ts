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

/** Waits for the next slice, and rejects if the signal has been aborted by then. */
export async function pause(signal?: AbortSignal): Promise<void> {
  await nextSlice();
  signal?.throwIfAborted();
}

/** One of the wasm's classes for long work. */
interface Work<Slice> {
  advance(): Slice;
  free(): void;
}

/** What is known after each slice of some work. Ending the generator, early or not, frees the work. */
export function* slicesOf<Slice extends { done: boolean }>(
  start: () => Work<Slice>,
): Generator<Slice, void> {
  const work = start();
  try {
    for (;;) {
      const slice = work.advance();
      yield slice;
      if (slice.done) return;
    }
  } finally {
    work.free();
  }
}
