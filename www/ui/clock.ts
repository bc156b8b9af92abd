/** Calls `frame` once in the next animation frame, and in each one after while it returns true. */
export class Clock {
  #frame: (elapsed: number) => boolean;
  #request = 0;
  #last = 0;

  constructor(frame: (elapsed: number) => boolean) {
    this.#frame = frame;
  }

  wake(): void {
    this.#request ||= requestAnimationFrame((now) => {
      this.#request = 0;
      // After a stall, carry on from where it was.
      const goesOn = this.#frame(Math.min(100, this.#last ? now - this.#last : 16));
      this.#last = goesOn ? now : 0;
      if (goesOn) this.wake();
    });
  }
}
