// WebKitGTK. It has no headless mode, so it gets a screen of its own from Xvfb.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Builder, Key, type WebDriver } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { needTools } from "../../../scripts/setup/system.mjs";
import { type Driver, type Folders, WINDOW } from "./driver.ts";

export async function startWebKit({ home, downloads }: Folders): Promise<Driver> {
  const [webKitDriver, xvfb] = needTools("webkit", "xvfb");
  const config = join(home, ".config");
  mkdirSync(config);
  writeFileSync(join(config, "user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${downloads}"\n`);

  const flags = ["-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"];
  const screen = spawn(xvfb, flags, { stdio: ["ignore", "pipe", "ignore"] });
  process.once("exit", () => screen.kill());
  const [display] = await once(screen.stdout, "data");

  const env = {
    ...process.env,
    HOME: home,
    XDG_CONFIG_HOME: config,
    DISPLAY: `:${Number(display)}`,
    GDK_BACKEND: "x11",
    LANGUAGE: "en",
    NO_AT_BRIDGE: "1",
  };
  const port = await findFreePort("127.0.0.1");
  const options = { hostname: "127.0.0.1", port, args: [`--port=${port}`], env };
  const service = new DriverService(webKitDriver, options);
  const browser = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .forBrowser("MiniBrowser")
    .build();
  await browser.manage().window().setRect(WINDOW);

  return {
    ...commandsOf(browser),
    async quit() {
      await browser.quit();
      await service.kill();
      screen.kill();
    },
  };
}

/** "ArrowUp" is `Key.ARROW_UP`, and a character is itself. */
const codeOf = (key: string) => Key[key.replace(/(?<=[a-z])(?=[A-Z])/, "_").toUpperCase()] ?? key;

const commandsOf = (browser: WebDriver): Omit<Driver, "quit"> => ({
  visit: (url) => browser.get(url),
  reload: () => browser.navigate().refresh(),
  evaluate: (expression) => browser.executeScript(`return ${expression}`),
  drag(from, to) {
    const actions = browser.actions({ async: true });
    actions.move({ ...from, duration: 0 }).press();
    if (to !== from) actions.move({ ...to, duration: 0 });
    return actions.release().perform();
  },
  press(keys) {
    const actions = browser.actions({ async: true });
    for (const key of keys) actions.keyDown(codeOf(key));
    for (const key of keys.toReversed()) actions.keyUp(codeOf(key));
    return actions.perform();
  },
  screenshot: () => browser.takeScreenshot(),
});
