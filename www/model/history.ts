const MOST_STEPS = 500;

/** Undo and redo over values that never change. */
export class History<Value> {
  #values: Value[];
  #index = 0;

  constructor(first: Value) {
    this.#values = [first];
  }

  get present(): Value {
    return this.#values[this.#index] as Value;
  }

  get canUndo(): boolean {
    return this.#index > 0;
  }

  get canRedo(): boolean {
    return this.#index < this.#values.length - 1;
  }

  /** Makes `value` the present, unless it already is. */
  push(value: Value): void {
    if (value === this.present) return;
    this.#values = [...this.#values.slice(0, this.#index + 1), value].slice(-MOST_STEPS);
    this.#index = this.#values.length - 1;
  }

  undo(): Value {
    if (this.canUndo) this.#index--;
    return this.present;
  }

  redo(): Value {
    if (this.canRedo) this.#index++;
    return this.present;
  }
}
