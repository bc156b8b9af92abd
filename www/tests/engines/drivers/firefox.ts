// Firefox, over Marionette: WebDriver's commands on a socket. Every version has it built in.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { needTools } from "../../../scripts/setup/system.mjs";
import type { Programs, Send } from "./programs.ts";

const COMMANDS = {
  navigate: "Navigate",
  refresh: "Refresh",
  execute: "ExecuteScript",
  actions: "PerformActions",
  screenshot: "TakeScreenshot",
  resize: "SetWindowRect",
};

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket: Socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(":") + 1;
    const end = start + Number(bytes.subarray(0, start - 1).toString());
    if (start === 0 || bytes.length < end) continue;
    yield JSON.parse(bytes.subarray(start, end).toString());
    bytes = bytes.subarray(end);
  }
  throw new Error("Firefox has gone");
}

export async function startFirefox(programs: Programs, downloads: string): Promise<Send> {
  const [firefox] = needTools("firefox");
  const { home } = programs;
  const preferences = {
    "marionette.port": 0,
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "browser.download.alwaysOpenPanel": false,
    "browser.download.viewableInternally.enabledTypes": "",
    "dom.ipc.processPrelaunch.enabled": false,
    "intl.accept_languages": "en",
  };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(home, "user.js"), lines.join(""));
  programs.start(firefox, ["--headless", "--marionette", "--no-remote", "--profile", home]);

  const port = () => Number(readFileSync(join(home, "MarionetteActivePort"), "utf8"));
  await expect(() => expect(port()).toBeGreaterThan(0)).toPass({
    intervals: [100],
    timeout: 60_000,
  });
  const socket = connect(port(), "127.0.0.1");
  await once(socket, "connect");
  const messages = messagesOf(socket);
  await messages.next(); // Its greeting.

  let id = 0;
  const call = async (name: string, parameters: object) => {
    const message = JSON.stringify([0, ++id, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  };
  await call("NewSession", {});
  return (command, parameters = {}) => call(COMMANDS[command], parameters);
}
