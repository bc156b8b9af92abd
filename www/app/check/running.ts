// How to run a program on a file, on the reader's system.
import { h } from "../../ui/dom.ts";
import { say } from "./text/index.ts";

const isWindows = navigator.userAgent.includes("Windows");

/** PowerShell has no `<`. Through `cmd`, one line works there and in the Command Prompt. */
function line(unix: string, windows: string, file: string): HTMLElement {
  return h("code", {}, isWindows ? `cmd /c "${windows} < ${file}"` : `${unix} < ${file}`);
}

export class Running {
  #lines = h("dl");
  readonly element = h(
    "details",
    { class: "running status" },
    h("summary", {}, say("howToRun")),
    this.#lines,
    h("p", { class: "muted" }, say("online")),
    h("p", { class: "muted" }, say("silent")),
  );

  show(file: string): void {
    const row = (name: string, unix: string, windows = unix): HTMLElement[] => [
      h("dt", {}, name),
      h("dd", {}, line(unix, windows, file)),
    ];
    this.#lines.replaceChildren(
      ...row("C, C++", "./a.out", ".\\a.exe"),
      ...row("Python", "python3 main.py", "python main.py"),
      ...row("Java", "java Main.java"),
    );
  }
}
