// A page's animation frames, under the test's control. Call `holdClock` before opening the page.
import type { Page } from "@playwright/test";

/** From now on, frames run only in `advance`. Every request for more work is counted. */
export const holdClock = (page: Page) =>
  page.addInitScript(() => {
    const realFrame = requestAnimationFrame.bind(window);
    const { postMessage } = MessagePort.prototype;
    let [waiting, now, slices] = [[], 0, 0];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    MessagePort.prototype.postMessage = function (...values) {
      slices++;
      return postMessage.apply(this, values);
    };
    window.clock = {
      async advance(milliseconds) {
        await Promise.all(
          [...document.querySelectorAll("curling-board")].map((each) => each.ready),
        );
        // Observers report in the order that they were made, so the figures have heard by then.
        await new Promise(realFrame);
        await new Promise((resolve) => {
          const last = new IntersectionObserver(() => resolve(last.disconnect()));
          last.observe(document.documentElement);
        });
        for (const end = now + milliseconds; now < end; ) {
          now += 16;
          for (const callback of waiting.splice(0)) callback(now);
          await null;
        }
      },
      async isBusy() {
        await this.advance(32);
        const before = slices;
        await this.advance(0);
        return waiting.length > 0 || slices > before;
      },
    };
  });

/** Lets some milliseconds of animation pass, at once. */
export const advance = (page: Page, milliseconds = 32) =>
  page.evaluate((milliseconds) => clock.advance(milliseconds), milliseconds);

/** Whether the page still asks for frames or for slices of work. */
export const isBusy = (page: Page) => page.evaluate(() => clock.isBusy());
