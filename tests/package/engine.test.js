import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, identify, slide } from "game-2048-element/engine";
import { circled } from "../../benches/games.js";
import { readRecord } from "./second-reader.js";

const VECTORS = JSON.parse(readFileSync(new URL("../fixtures/records-v1.json", import.meta.url)));
const standing = ({ cells, score, moves }) => ({ cells, score, moves });

test("the pinned records give the same games in wasm and in a second reader", () => {
  for (const vector of VECTORS) {
    assert.deepEqual(standing(Game.parse(vector.record)), standing(vector));
    assert.deepEqual(readRecord(vector.record), standing(vector));
  }
});

test("a seed and the same moves write the pinned record", () => {
  for (const { size, seed, moves, record } of VECTORS.filter((vector) => "seed" in vector)) {
    assert.equal(circled({ size, seed }, moves).record, record);
  }
});

test("each new game takes a seed of its own from the system", () => {
  assert.equal(new Set(Array.from({ length: 20 }, () => new Game().seed)).size, 20);
});

test("slide is the bare rule, on any size", () => {
  assert.deepEqual(slide([2, 2, 4, 0, 0, 0, 0, 8], "left", "2x4"), {
    cells: [4, 4, 0, 0, 8, 0, 0, 0],
    gain: 4,
  });
  assert.deepEqual(slide([2 ** 39, 0, 0, 2 ** 39, 0, 0, 0, 0, 0], "up").gain, 2 ** 40);
});

test("undo, redo and seek move through a game, and aids stay", () => {
  const game = circled({ seed: 1 }, 20);
  const end = game.cells;
  assert.ok(game.undo() && game.undo() && game.redo());
  assert.deepEqual([game.moves, game.length, game.aids], [19, 20, ["undo", "seed"]]);
  game.seek(0);
  assert.deepEqual([game.cells, game.undo()], [new Game({ seed: 1 }).cells, false]);
  game.seek(20);
  assert.deepEqual([game.cells, game.redo()], [end, false]);
  assert.deepEqual([new Game().aids, new Game({ cells: end }).aids], [[], ["loaded"]]);
});

test("bad arguments throw an Error that names the cause, and change nothing", () => {
  const game = circled({ seed: 1 }, 5);
  const { record } = game;
  for (const [attempt, cause] of [
    [() => game.move("north"), /"north" is not a direction/],
    [() => game.move(), /not a direction/],
    [() => game.seek(6), /0 to 5/],
    [() => game.seek(1.5), /whole number/],
    [() => new Game({ size: 9 }), /2 to 8/],
    [() => new Game({ size: "2x3" }), /8 squares/],
    [() => new Game({ seed: -1 }), /not a seed/],
    [() => new Game({ seed: 2 ** 53 }), /not a seed/],
    [() => new Game({ cells: [2, 0, 0] }), /3 cells/],
    [() => new Game({ cells: Array(16).fill(0) }), /empty/],
    [() => new Game({ cells: Array(16).fill(3) }), /3 is not a tile/],
    [() => new Game({ cells: Array(16).fill("2") }), /not a tile/],
    [() => new Game({ cells: Array(16).fill(2 ** 70) }), /2\^40/],
    [() => new Game(4), /options/],
    [() => slide(null, "up"), /array/],
    [() => Game.parse(7), /text/],
    [() => Game.parse(record.slice(0, -3)), /cut short/],
  ]) {
    assert.throws(
      attempt,
      (error) =>
        error instanceof Error && cause.test(error.message) && /^[a-z-]+$/.test(error.code ?? ""),
      String(attempt),
    );
  }
  assert.equal(game.record, record);
  game.free();
  game.free();
  assert.throws(() => game.score, /freed/);
});

test("an error has its class, a code and the values that its message names", () => {
  const game = circled({ seed: 1 }, 5);
  for (const [attempt, name, code, details] of [
    [() => game.seek(6), "Error", "no-such-move", { wanted: 6, first: 0, last: 5 }],
    [() => game.seek(1.5), "RangeError", "bad-argument", { text: "1.5" }],
    [() => game.seek(Infinity), "RangeError", "bad-argument", { text: "Infinity" }],
    [() => game.move(Symbol("up")), "Error", "bad-direction", { text: "Symbol(up)" }],
    [() => game.move(Object.create(null)), "TypeError", "bad-argument", {}],
    [() => new Game(null), "TypeError", "bad-argument", {}],
    [() => new Game([]), "TypeError", "bad-argument", {}],
    [() => new Game({ cells: null }), "TypeError", "bad-argument", {}],
    [() => new Game({ cells: Array(1e9) }), "RangeError", "bad-argument", { count: 1e9 }],
    [() => Game.parse(7), "TypeError", "bad-argument", {}],
    [() => Game.parse(" ".repeat(2 ** 24 + 1)), "RangeError", "text-too-large", {}],
    [() => Game.parse("2 0 0\n0 3 0\n0 0 0"), "Error", "bad-tile-in-row", { text: "3", row: 2 }],
    [() => identify(), "TypeError", "bad-argument", {}],
    [() => identify(" ".repeat(2 ** 24 + 1)), "RangeError", "text-too-large", {}],
  ]) {
    assert.throws(attempt, { name, code, details }, String(attempt));
  }
  assert.ok(game.undo());
});

test("identify reads a link to a new game, whole or from its #", () => {
  const seed = (seed, size) => ({ kind: "seed", seed, size });
  for (const [hash, expected] of [
    ["#daily", { kind: "daily" }],
    ["#daily.", { kind: "daily" }],
    ["#from=mail&daily=", { kind: "daily" }],
    ["#seed=7", seed(7, "4x4")],
    ["#seed=7&size=3.", seed(7, "3x3")],
    ["#size=3&seed=7.", seed(7, "3x3")],
    ["#from=mail&seed=%37&size=3%C3%974", seed(7, "3x4")],
    ["#seed=9007199254740991", seed(2 ** 53 - 1, "4x4")],
  ]) {
    const link = `https://example.org/2048/${hash}`;
    for (const text of [hash, link, `\ufeff<${link}>\r\n`, `Try this: ${link}\nSee you`]) {
      assert.deepEqual(identify(text), expected, text);
    }
  }
  assert.deepEqual(identify("#seed=7&daily"), { kind: "daily" });
});

test("identify tells a position from a replay, and adds no aid", () => {
  const cells = [2, 0, 0, 4, ...Array(12).fill(0)];
  const hex = "1002000000000000";
  for (const text of [`#board=${hex}.`, hex, `#daily\n${cells.join(" ")}`, JSON.stringify(cells)]) {
    const { kind, record } = identify(text);
    assert.deepEqual([kind, Game.parse(record).cells], ["position", cells], text);
  }
  for (const { record } of [new Game(), new Game({ cells }), circled({ seed: 1 }, 30)]) {
    for (const text of [record, `#game=${record}`, `See https://example.org/#game=${record}.`]) {
      assert.deepEqual(identify(text), { kind: "replay", record });
    }
  }
  // Its one move is impossible, which only replaying finds.
  const { kind, record } = identify("4x4-1_00000g000");
  assert.equal(kind, "replay");
  assert.throws(() => Game.parse(record), { code: "impossible-move" });
});

test("identify knows a backup of any size by its heading", () => {
  const backup = "\ufeffMy games\r\n2048-backup 1 1\r\n";
  assert.deepEqual(identify(backup + "A".repeat(2 ** 24)), { kind: "backup" });
  assert.throws(() => identify("\n".repeat(4096) + "2048-backup"), { code: "no-game" });
  assert.equal(identify("https://example.org/2048-backup/#daily").kind, "daily");
});

test("identify names what is wrong", () => {
  for (const text of [
    "",
    "#",
    "#about",
    "#size=3",
    "#step/2/4",
    "#0123456789abcde",
    "Dear diary",
  ]) {
    assert.throws(() => identify(text), { code: "no-game" }, text);
  }
  assert.throws(() => identify("#seed=x"), { code: "bad-seed", message: /^"x" is not a seed/ });
  assert.throws(() => identify("#seed=7.5"), { code: "bad-seed" });
  assert.throws(() => identify("#size=9&seed=7"), { code: "bad-size" });
  assert.throws(() => identify("#game=AUQQ #daily"), { code: "damaged" });
});
