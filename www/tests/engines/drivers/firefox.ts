import puppeteer from "puppeteer-core";
import { needTools } from "../../../scripts/setup/system.mjs";
import { type Driver, type Folders, WINDOW } from "./driver.ts";

export async function startFirefox({ home, downloads }: Folders): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: needTools("firefox")[0],
    env: { ...process.env, HOME: home },
    defaultViewport: WINDOW,
    timeout: 120_000,
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
      "browser.download.viewableInternally.enabledTypes": "",
      "intl.accept_languages": "en",
    },
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      if (to !== from) await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    async press(keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    screenshot: () => page.screenshot({ encoding: "base64", captureBeyondViewport: false }),
    quit: () => browser.close(),
  };
}
