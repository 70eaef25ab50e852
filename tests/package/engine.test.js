import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, identify, slide } from "game-2048-element/engine";
import { circled } from "../../benches/games.js";
import { succeed } from "../support/processes.js";
import { readRecord } from "./second-reader.js";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
const VECTORS = fixture("records-v1.json");
const standing = ({ cells, score, moves }) => ({ cells, score, moves });

test("the pinned records give the same games in wasm and in a second reader", () => {
  for (const vector of VECTORS) {
    assert.deepEqual(standing(Game.parse(vector.record)), standing(vector));
    assert.deepEqual(readRecord(vector.record), standing(vector));
  }
});

test("version 2 records give the same games and rules in wasm and in a second reader", () => {
  const ruled = ({ goal, moveLimit, timeLimit }) => ({ goal, moveLimit, timeLimit });
  for (const vector of fixture("records-v2.json")) {
    for (const read of [Game.parse(vector.record), readRecord(vector.record)])
      assert.deepEqual([standing(read), ruled(read)], [standing(vector), ruled(vector)]);
    assert.equal(Game.parse(vector.record).over, vector.over);
    assert.equal(readRecord(vector.record).isTimedOut, vector.isTimedOut ?? false);
  }
});

test("the usual rules write version 1, however they are asked for", () => {
  const version = (options) => Buffer.from(new Game(options).record, "base64url")[0];
  assert.deepEqual([{}, { goal: 2048 }, { size: 3, goal: 512 }].map(version), [1, 1, 1]);
  assert.deepEqual([{ goal: 64 }, { moveLimit: 5 }, { timeLimit: 5 }].map(version), [2, 2, 2]);
});

test("a move limit ends a game, and a bad rule is refused by name", () => {
  const game = circled({ seed: 1, goal: 8, moveLimit: 12 }, Infinity);
  assert.deepEqual([game.moves, game.over, game.won, game.legalMoves()], [12, true, true, []]);
  for (const [options, code] of [
    [{ goal: 100 }, "bad-goal"],
    [{ size: 3, goal: 2048 }, "bad-goal"],
    [{ moveLimit: 0 }, "bad-move-limit"],
    [{ moveLimit: 2.5 }, "bad-move-limit"],
    [{ timeLimit: -1 }, "bad-time-limit"],
  ])
    assert.throws(() => new Game(options), { code }, JSON.stringify(options));
});

test("a clone has the position and score, and other coming tiles", () => {
  assert.deepEqual(new Game({ cells: [2, 0, 0, 0, 0, 0, 0, 0, 0] }).legalMoves(), [
    "right",
    "down",
  ]);
  const game = circled({ seed: 1, goal: 64 }, 20);
  const { record } = game;
  const ahead = (copy) => {
    for (let made = 0; made < 10; made++) copy.move(copy.legalMoves()[0]);
    return String(copy.cells);
  };
  assert.deepEqual([standing(game.clone()), game.clone().goal], [standing(game), 64]);
  assert.equal(ahead(game.clone({ seed: 2 })), ahead(game.clone({ seed: 2 })));
  assert.notEqual(ahead(game.clone({ seed: 2 })), ahead(game.clone({ seed: 3 })));
  assert.notEqual(game.clone().seed, game.clone().seed);
  assert.throws(() => game.clone({ seed: -1 }), { code: "bad-seed" });
  assert.equal(game.record, record);
});

test("slide keeps its checks, and no call depends on the one before", () => {
  const nine = [2, 2, 0, 0, 0, 0, 0, 0, 4];
  for (const [attempt, code] of [
    [() => slide(nine, "north"), "bad-direction"],
    [() => slide(nine, "up", 4), "wrong-cell-count"],
    [() => slide(nine, "up", 99), "bad-size"],
    [() => slide(nine, "up", 99), "bad-size"],
    [() => slide(nine.with(0, 3), "up"), "bad-tile"],
    [() => slide(nine.with(0, "2"), "up"), "bad-argument"],
    [() => slide(nine.slice(1), "up"), "not-square"],
  ]) {
    assert.throws(attempt, { code }, String(attempt));
    assert.deepEqual(slide(nine, "left"), {
      cells: [4, 0, 0, 0, 0, 0, 4, 0, 0],
      gain: 4,
      moved: true,
    });
  }
  // This grows the wasm's memory.
  assert.throws(() => identify("x".repeat(2 ** 23)));
  assert.equal(slide(nine, "left").gain, 4);
});

test("identify reads a sprint's link and a challenge's", () => {
  const { record } = circled({ seed: 1 }, 30);
  assert.deepEqual(identify("https://example.org/#sprint"), { kind: "sprint" });
  for (const text of [`#beat=${record}`, `Beat it: https://example.org/#beat=${record}.`])
    assert.deepEqual(identify(text), { kind: "challenge", record });
});

test("the Monte Carlo example plays far better than chance", () => {
  const seeded =
    "data:text/javascript,crypto.getRandomValues = (all) => all.set(all.map(() => Math.random() * 256))";
  const flags = ["--random-seed=1", "--import", seeded];
  const [, score] = /(\d+) points/.exec(
    succeed("node", [...flags, "examples/monte-carlo.js", "10"]),
  );
  // Random play scores about 1,100.
  assert.ok(Number(score) > 4000, score);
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
    moved: true,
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
    [() => new Game({ cells: Array(16).fill(3) }), /"3" is not a tile/],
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
