// Chromium inflates a whole piece at once, and a piece can grow a thousandfold.
const PIECE = 2048;

/** The browser's own inflater checks the checksum. It goes only as far as its output is read. */
export function inflated(base64: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const binary = atob(base64);
  let start = 0;
  const pull = (pieces: ReadableStreamDefaultController<BufferSource>): void => {
    const bytes = new Uint8Array(Math.min(PIECE, binary.length - start));
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(start++);
    if (bytes.length > 0) pieces.enqueue(bytes);
    else pieces.close();
  };
  return new ReadableStream({ pull }).pipeThrough(new DecompressionStream("deflate"));
}
