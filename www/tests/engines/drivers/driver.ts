export type Point = { x: number; y: number };

/** What the journeys need of a browser. */
export interface Driver {
  visit(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression in the page, awaited if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses the mouse at one point, and lets go at another or the same. */
  drag(from: Point, to: Point): Promise<unknown>;
  /** Holds keys down in order, and lets go. They are named as in `KeyboardEvent.key`. */
  press(keys: string[]): Promise<unknown>;
  /** The window as a PNG, in base64. */
  screenshot(): Promise<string>;
  quit(): Promise<unknown>;
}

/** `home` is a folder that the browser may write to. */
export type Folders = { home: string; downloads: string };

export const WINDOW = { width: 1280, height: 900 };
