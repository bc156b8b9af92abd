// Real `Error` objects, each with a `code`.

export function failure(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/** Puts the values in place of `{0}`, `{1}` and `{2}`. */
export function fill(sentence: string, values: unknown[]): string {
  return sentence.replace(/\{(\d)\}/g, (_, index) => `${values[index]}`);
}
