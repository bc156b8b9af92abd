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
