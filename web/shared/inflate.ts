/** The browser's own inflater checks the checksum, and can be stopped before a small input fills the memory. */
export function inflated(base64: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return (new Response(bytes).body as ReadableStream).pipeThrough(new DecompressionStream("deflate"));
}
