// A timed contest. The server issues each try's seed, times the try, and replays its record.
//
//   node examples/contest/server.js [PORT] [SECONDS]
import { randomInt, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Game } from "game-2048-element/engine";

const [port = 8048, seconds = 60] = process.argv.slice(2).map(Number);
const RULES = { size: "4x4", goal: 128, timeLimit: seconds };
/** For the network, there and back. */
const GRACE_MS = 10_000;
const LONGEST_BODY = 10_000;

/** @type {Map<string, number>} Each open try's seed, by its token. */
const tries = new Map();
/** @type {{ name: string, score: number }[]} */
let ranking = [];

function start() {
  const [token, seed] = [randomUUID(), randomInt(2 ** 48 - 1)];
  tries.set(token, seed);
  setTimeout(() => tries.delete(token), seconds * 1000 + GRACE_MS).unref();
  return { token, seed, ...RULES };
}

/** @param {Record<string, unknown>} entry */
function finish({ token, record, name }) {
  const seed = tries.get(String(token));
  if (seed === undefined) throw new Error("This try came too late, or has been counted already.");
  tries.delete(String(token));
  const game = Game.parse(String(record));
  const { score, fromSeed, rows, columns, goal, timeLimit } = game;
  const hasRules =
    `${rows}x${columns}` === RULES.size && goal === RULES.goal && timeLimit === RULES.timeLimit;
  const isFair = fromSeed && game.seed === seed && hasRules;
  game.free();
  if (!isFair) throw new Error("This is not the game that was issued.");
  ranking.push({ name: String(name).trim().slice(0, 20) || "Anonymous", score });
  ranking = ranking.sort((a, b) => b.score - a.score).slice(0, 5);
  return { score, ranking };
}

/** @type {Record<string, [string, string]>} */
const FILES = {
  "/": ["text/html", import.meta.resolve("./index.html")],
  "/game-2048.js": ["text/javascript", import.meta.resolve("game-2048-element")],
};

const server = createServer(async (request, response) => {
  /** @type {(status: number, type: string, body: string | Buffer) => unknown} */
  const send = (status, type, body) =>
    response.writeHead(status, { "content-type": `${type}; charset=utf-8` }).end(body);
  const [path = ""] = String(request.url).split("?");
  const file = FILES[path];
  if (file) return send(200, file[0], readFileSync(new URL(file[1])));
  const call = request.method === "POST" && { "/start": start, "/finish": finish }[path];
  if (!call) return send(404, "text/plain", "Not found");
  try {
    if (!(Number(request.headers["content-length"]) <= LONGEST_BODY))
      throw new Error("The request is too long.");
    send(200, "application/json", JSON.stringify(call(JSON.parse(await text(request)))));
  } catch (error) {
    send(400, "application/json", JSON.stringify({ error: /** @type {Error} */ (error).message }));
  }
});
server.listen(port, "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${address.port}/`);
});
