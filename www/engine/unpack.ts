/** Opens a wasm module that the build compressed and inlined. It makes no request. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  const binary = atob(packed);
  // A plain loop: `Uint8Array.from` is slow enough to hold up the page.
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  // Not a `Blob`, whose bytes take a detour through another process.
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}
