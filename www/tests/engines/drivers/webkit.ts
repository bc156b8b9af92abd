// WebKitGTK, over WebDriver. It has no headless mode, so it gets a screen of its own from Xvfb.

import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { needTools } from "../../../scripts/setup/system.mjs";
import { listen } from "../../support/server.ts";
import type { Programs, Send } from "./programs.ts";

const COMMANDS = {
  navigate: "url",
  refresh: "refresh",
  execute: "execute/sync",
  actions: "actions",
  screenshot: "screenshot",
  resize: "window/rect",
};

export async function startWebKit(programs: Programs, downloads: string): Promise<Send> {
  const [driver, xvfb] = needTools("webkit", "xvfb");
  const config = join(programs.home, ".config");
  mkdirSync(config);
  writeFileSync(join(config, "user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${downloads}"\n`);

  const flags = ["-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"];
  const screen = programs.start(xvfb, flags);
  const [display] = await once(screen.stdout, "data");
  const { origin, close } = await listen(() => {});
  close(); // It only found a free port.
  const env = {
    DISPLAY: `:${Number(display)}`,
    GDK_BACKEND: "x11",
    XDG_CONFIG_HOME: config,
    LANGUAGE: "en",
    NO_AT_BRIDGE: "1",
  };
  programs.start(driver, [`--port=${new URL(origin).port}`], env);

  const call = async (path: string, body?: object) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const signal = AbortSignal.timeout(60_000);
    const response = await fetch(`${origin}/${path}`, { ...request, signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => call("status")).toPass({ intervals: [100], timeout: 60_000 });
  const { sessionId } = await call("session", { capabilities: {} });
  return (command, parameters = {}) =>
    call(
      `session/${sessionId}/${COMMANDS[command]}`,
      command === "screenshot" ? undefined : parameters,
    );
}
