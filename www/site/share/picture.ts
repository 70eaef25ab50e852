// Draws the picture of a game: its score, its board, and a few lines below.
import type { Dimensions } from "../sizes.js";
import type { ColouredBoard, ColouredTile } from "./board-colours.js";

export interface Captions {
  title: string;
  scoreLabel: string;
  score: string;
  facts: string;
  assistance: string;
  address: string;
}

type Context = CanvasRenderingContext2D;

// In pixels.
const WIDTH = 1080;
const MARGIN = 72;
const INNER = WIDTH - 2 * MARGIN;
const HEADER = 252;
const FOOTER = 204;
/** A pitch is one square and one gap. This much of it is gap, as on the page. */
const GAP = 0.11;

const pitchOf = ({ rows, columns }: Dimensions): number => INNER / (Math.max(rows, columns) + GAP);

export function pictureSize(board: Dimensions): { width: number; height: number } {
  return {
    width: WIDTH,
    height: Math.round(HEADER + (board.rows + GAP) * pitchOf(board) + FOOTER),
  };
}

interface TextStyle {
  size: number;
  /** The text shrinks until it is no wider than this. */
  room: number;
  colour: string;
  weight?: number;
  align?: CanvasTextAlign;
}

/** `y` is the middle of the capitals and digits. */
function write(context: Context, text: string, x: number, y: number, style: TextStyle): void {
  const { size, room, colour, weight = 700, align = "center" } = style;
  const setSize = (pixels: number): void => {
    context.font = `${weight} ${pixels}px system-ui, sans-serif`;
  };
  setSize(size);
  setSize(size * Math.min(1, room / context.measureText(text).width));
  context.fillStyle = colour;
  context.textAlign = align;
  context.fillText(text, x, y + context.measureText("0").actualBoundingBoxAscent / 2);
}

type Box = [x: number, y: number, width: number, height: number];

function fillBox(context: Context, box: Box, radius: number, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(...box, radius);
  context.fill();
}

function drawTile(context: Context, tile: ColouredTile, x: number, y: number, side: number): void {
  context.save();
  if (tile.glow) Object.assign(context, { shadowColor: tile.glow, shadowBlur: side * 0.2 });
  fillBox(context, [x, y, side, side], side * 0.1, tile.ring ?? tile.fill);
  context.restore();
  if (tile.ring) {
    const [edge, inside] = [side * 0.04, side * 0.92];
    fillBox(context, [x + edge, y + edge, inside, inside], side * 0.06, tile.fill);
  }
  // Even where the palette hides the numbers: whoever gets the picture has no legend.
  if (!tile.value) return;
  const style = { size: side * 0.48, room: side * 0.76, colour: tile.ink };
  write(context, String(tile.value), x + side / 2, y + side / 2, style);
}

function drawBoard(context: Context, board: ColouredBoard): void {
  const { rows, columns } = board;
  const pitch = pitchOf(board);
  const [width, height] = [(columns + GAP) * pitch, (rows + GAP) * pitch];
  const left = (WIDTH - width) / 2;
  fillBox(context, [left, HEADER, width, height], pitch * 0.17, board.fill);
  board.tiles.forEach((tile, square) => {
    const x = left + ((square % columns) + GAP) * pitch;
    const y = HEADER + (Math.floor(square / columns) + GAP) * pitch;
    drawTile(context, tile, x, y, (1 - GAP) * pitch);
  });
}

function drawTitle(context: Context, title: string, { fill, ink }: ColouredBoard["title"]): void {
  fillBox(context, [MARGIN, MARGIN, 264, 136], 26, fill);
  write(context, title, MARGIN + 132, MARGIN + 68, {
    size: 84,
    room: 210,
    weight: 800,
    colour: ink,
  });
}

function drawCaptions(context: Context, captions: Captions, page: CSSStyleDeclaration): void {
  const colour = (name: string): string => page.getPropertyValue(`--${name}`);
  const [text, muted] = [colour("text"), colour("muted")];
  const [right, foot] = [WIDTH - MARGIN, context.canvas.height - FOOTER];

  const score = { room: INNER - 310, align: "right" } as const;
  write(context, captions.scoreLabel, right, 76, { ...score, size: 36, colour: muted });
  write(context, captions.score, right, 164, { ...score, size: 112, weight: 800, colour: text });

  write(context, captions.facts, WIDTH / 2, foot + 62, { size: 42, room: INNER, colour: text });
  const small = { size: 34, weight: 500, colour: muted };
  const half = { ...small, room: INNER / 2 - 16 };
  write(context, captions.assistance, MARGIN, foot + 138, { ...half, align: "left" });
  write(context, captions.address, right, foot + 138, { ...half, align: "right" });
}

/** Against fingerprinting, some browsers give noise for a canvas. Others only nudge it, unseen. */
function canReadCanvas(): boolean {
  const [grey, side, unseen] = [128, 8, 8];
  const context = document.createElement("canvas").getContext("2d") as Context;
  fillBox(context, [0, 0, side, side], 0, `rgb(${grey} ${grey} ${grey})`);
  const isAlpha = (at: number): boolean => at % 4 === 3;
  const { data } = context.getImageData(0, 0, side, side);
  return data.every((value, at) => Math.abs(value - (isAlpha(at) ? 255 : grey)) <= unseen);
}

/** A PNG, in the page's colours. */
export async function drawPicture(board: ColouredBoard, captions: Captions): Promise<Blob> {
  if (!canReadCanvas()) throw new Error("The browser hides what a canvas holds.");
  const { width, height } = pictureSize(board);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as Context;
  const page = getComputedStyle(document.documentElement);
  context.direction = page.direction as CanvasDirection;
  fillBox(context, [0, 0, width, height], 0, page.getPropertyValue("--page"));
  drawTitle(context, captions.title, board.title);
  drawBoard(context, board);
  drawCaptions(context, captions, page);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The canvas is empty.")))),
  );
}
