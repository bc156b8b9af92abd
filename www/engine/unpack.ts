/** Opens a wasm module that the build compressed and inlined. It makes no request. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  // A plain loop: `Uint8Array.from` is slow enough to hold up the page.
  const bytes = new Uint8Array(packed.length);
  for (let at = 0; at < packed.length; at++) bytes[at] = packed.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}
