// Wasm goes inside a script as hex. It is longer than base64, but it keeps the bytes apart, so it
// is a sixth smaller once compressed.
export function fromHex(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length / 2);
  for (let at = 0; at < bytes.length; at++)
    bytes[at] = parseInt(text.slice(2 * at, 2 * at + 2), 16);
  return bytes;
}
