import type { Aid } from "game-2048-element/lazy";
import { rulesText } from "../rules.js";
import type { Words } from "../words.js";
import { colouredBoard } from "./board-colours.js";
import { drawPicture } from "./picture.js";
import { siteAddress } from "./site-link.js";

export interface SharedGame {
  record: string;
  score: number;
  moves: number;
  aids: Aid[];
}

export async function pictureOf(shared: SharedGame, words: Words): Promise<File> {
  const { record, score, moves, aids } = shared;
  const board = await colouredBoard(record);
  const picture = await drawPicture(board, {
    title: words.text("title"),
    scoreLabel: words.text("pictureScore"),
    score: words.number(score),
    facts: words.text("pictureFacts", {
      count: moves,
      tile: String(Math.max(...board.tiles.map(({ value }) => value))),
      size: rulesText(words, board.rules),
    }),
    assistance: words.assistance(aids),
    address: siteAddress().replace(/^\w+:\/\/|\/(index\.html)?$/g, ""),
  });
  return new File([picture], `2048-${score}.png`, { type: picture.type });
}
