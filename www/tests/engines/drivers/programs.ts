import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";

/** The WebDriver commands that the journeys need. Each engine has its own way to send them. */
export type Command = "navigate" | "refresh" | "execute" | "actions" | "screenshot" | "resize";
export type Send = (command: Command, parameters?: object) => Promise<unknown>;

/** The programs that a driver has started, and the folder that they may write to. */
export class Programs {
  #running: ChildProcess[] = [];
  #stopping = false;

  constructor(readonly home: string) {}

  start(program: string, args: string[], variables = {}) {
    // A group of its own, so that the processes that it starts end with it.
    const detached = process.platform !== "win32";
    const env = { ...process.env, HOME: this.home, ...variables };
    const child = spawn(program, args, { detached, stdio: ["ignore", "pipe", "pipe"], env });
    // What it prints is of use only if it gives up.
    let said = "";
    child.stdout.resume();
    child.stderr.on("data", (text) => {
      said += text;
    });
    child.on(
      "close",
      (status) => status && !this.#stopping && console.error(`${program}: ${said}`),
    );
    this.#running.push(child);
    return child;
  }

  async stop() {
    this.#stopping = true;
    for (const child of this.#running.reverse()) {
      if (child.exitCode !== null || child.signalCode !== null) continue;
      const ended = once(child, "exit");
      process.kill(process.platform === "win32" ? child.pid : -child.pid);
      await ended;
    }
  }
}
