// Real `Error` objects, each with a `code`.

export function failure(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}
