// A record reader that follows docs/formats.md and shares no code with the engine.
import { crc32 } from "node:zlib";

const word = (value) => BigInt.asUintN(64, value);
const rotated = (value, by) => word((value << by) | (value >> (64n - by)));

function* xoshiro(seed) {
  const s = [1n, 2n, 3n, 4n].map((step) => {
    let z = word(seed + step * 0x9e3779b97f4a7c15n);
    z = word((z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = word((z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    return z ^ (z >> 31n);
  });
  for (;;) {
    yield word(rotated(word(s[0] + s[3]), 23n) + s[0]);
    const shifted = word(s[1] << 17n);
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = rotated(s[3], 45n);
  }
}

function slide(game, rows, columns, direction) {
  const [lanes, length] = direction % 2 ? [rows, columns] : [columns, rows];
  for (let lane = 0; lane < lanes; lane++) {
    const squares = Array.from({ length }, (_, at) =>
      direction % 2 ? lane * columns + at : at * columns + lane,
    );
    if (direction === 1 || direction === 2) squares.reverse();
    const tiles = squares.map((square) => game.cells[square]).filter(Boolean);
    for (let at = 0; at + 1 < tiles.length; at++) {
      if (tiles[at] === tiles[at + 1]) game.score += tiles[at] += tiles.splice(at + 1, 1)[0];
    }
    squares.forEach((square, at) => (game.cells[square] = tiles[at] ?? 0));
  }
}

export function readRecord(text) {
  const bytes = Buffer.from(text, "base64url");
  if (
    ![1, 2].includes(bytes[0]) ||
    crc32(bytes.subarray(0, -4)) !== bytes.readUInt32LE(bytes.length - 4)
  ) {
    throw new Error("not a whole record of version 1 or 2");
  }
  let at = 1;
  const take = (count) => [...bytes.subarray(at, (at += count))];
  const number = () => (bytes[at] < 128 ? bytes[at++] : bytes[at++] - 128 + 128 * number());

  const [size, flags] = take(2);
  const [rows, columns] = [size >> 4, size & 15];
  const rules = flags & 64 && {
    goal: number(),
    moveLimit: number() || undefined,
    timeLimit: number() || undefined,
    isTimedOut: Boolean(flags & 128),
  };
  const game =
    flags & 32
      ? {
          cells: take(rows * columns).map((rank) => rank && 2 ** rank),
          score: number(),
          moves: number(),
        }
      : { cells: Array(rows * columns).fill(0), score: 0, moves: 0 };
  const generator = xoshiro(BigInt(number()));
  const spawn = () => {
    const bits = generator.next().value;
    const empty = [...game.cells.keys()].filter((square) => !game.cells[square]);
    const square = empty[Number(((bits >> 32n) * BigInt(empty.length)) >> 32n)];
    game.cells[square] = ((bits & 0xffffffffn) * 10n) >> 32n ? 2 : 4;
  };
  if (!(flags & 32)) [1, 2].forEach(spawn);

  const written = take(number());
  const length = number();
  for (let move = 0; move < length; move++, game.moves++) {
    slide(game, rows, columns, (bytes[at + (move >> 2)] >> (2 * (move & 3))) & 3);
    if (move < written.length) game.cells[written[move] & 63] = written[move] & 64 ? 4 : 2;
    else spawn();
  }
  return { ...game, ...rules };
}
