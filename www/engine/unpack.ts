/** Opens a wasm module that the build gzipped and inlined as base64. It makes no request. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  const text = atob(packed);
  // A plain loop: `Uint8Array.from` is slow enough to hold up the page.
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
