// Wasm goes inside a script as hex. It is longer than base64, but it keeps the bytes apart, so with
// brotli it is a sixth smaller than base64, and smaller even than gzipped wasm in base64.
export function fromHex(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length / 2);
  for (let at = 0; at < bytes.length; at++)
    bytes[at] = parseInt(text.slice(2 * at, 2 * at + 2), 16);
  return bytes;
}
