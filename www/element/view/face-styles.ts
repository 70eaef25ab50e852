// How tiles with faces look. Only a host that sets faces downloads this.
import { rankOf } from "#board";
import type { Face, Faces } from "../faces.js";

/** In units of the board's pitch, like the numbers' type. */
const LARGEST_TYPE = 0.44;
const LINE_WIDTH = 0.76;
/** A bold letter's width, as a share of its type size. Emoji and CJK take a whole one. */
const LETTER_WIDTH = 0.62;
const WIDE = /[\p{Extended_Pictographic}\u2e80-\ud7ff]/u;

const widthOf = (word: string): number =>
  [...word].reduce((sum, letter) => sum + (WIDE.test(letter) ? 1.1 : LETTER_WIDTH), 0);

/** The longest word fits a line, and all of them fit the tile. */
function typeSize(text: string): number {
  const widest = Math.max(...text.split(/\s+/).map(widthOf));
  const forAll = LINE_WIDTH / Math.sqrt(widthOf(text) * 1.6);
  return Math.min(LARGEST_TYPE, forAll, LINE_WIDTH / Math.min(widest, 9));
}

function rulesFor(value: number, { text, image }: Face): string {
  if (!text && !image) return "";
  const rank = `.rank-${rankOf(value)}`;
  // The escape keeps a host's URL from ending its string.
  const picture = image
    ? `${rank}:not(.chip) {
        background-image: url("${CSS.escape(image)}") !important;
        background-size: contain !important;
        background-repeat: no-repeat !important;
        background-position: center !important;
      }`
    : "";
  return `${picture}
    .board-grid ${rank} {
      display: grid;
      place-content: center;
      overflow: hidden;
      overflow-wrap: anywhere;
      font-size: ${text ? typeSize(text) : 0}em !important;
      line-height: 1.05;
    }
    .board-grid ${rank}::before { content: none !important; }
    ${text ? "" : `.prize${rank} { color: transparent !important; }`}`;
}

/** Held, so that no tile waits for its picture when it first appears. */
const pictures = new Map<string, HTMLImageElement>();

export function faceStyles(faces: Faces): string {
  for (const { image } of Object.values(faces))
    if (image && !pictures.has(image))
      pictures.set(image, Object.assign(new Image(), { src: image }));
  return Object.entries(faces)
    .map(([value, face]) => rulesFor(Number(value), face))
    .join("");
}
