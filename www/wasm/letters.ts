/** Reads the text of `toLetters`, in scripts/vite/common.js. */
export function fromLetters(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let [length, carried] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 35;
    if (digit < 72) bytes[length++] = 72 * carried + digit;
    carried = Math.max(0, digit - 71);
  }
  return bytes.subarray(0, length);
}
