import { h } from "../../ui/dom.ts";
import { errorText } from "../../ui/errors.ts";
import { language, withLanguage } from "../shell/index.ts";

type Content = () => string | (Node | string)[];

/** A line that is read out when it changes, and follows the language. */
export class Status {
  readonly element = h("p", { role: "status" });
  #content: Content = () => "";

  constructor() {
    withLanguage(() => this.#render());
  }

  note(content: Content): void {
    this.#set("status muted", content);
  }

  problem(content: Content): void {
    this.#set("status problem", content);
  }

  fail(error: unknown): void {
    this.problem(() => errorText(error, language()));
  }

  reveal(): void {
    this.element.scrollIntoView({ block: "nearest" });
  }

  #set(className: string, content: Content): void {
    this.element.className = className;
    this.#content = content;
    this.#render();
  }

  #render(): void {
    this.element.replaceChildren(...[this.#content()].flat());
  }
}
