// The page's one coach. Its worker starts for the first element that asks, and ends with the last.
import { wasmBytes } from "#engine";
import { useWeights } from "#weights";
import { Line } from "./line.js";

/** The worker cannot start here, so trying again would not help. */
export class Blocked extends Error {}

type Watcher = (done: number) => void;

const clients = new Set<object>();
const watchers = new Set<Watcher>();
let office: { line?: Line; isReady?: boolean; ready?: Promise<Line> } = {};

async function open(opening: typeof office): Promise<Line> {
  let line: Line;
  try {
    line = opening.line = new Line();
    await line.opened;
    await line.call("start", wasmBytes());
  } catch (cause) {
    throw new Blocked("The coach's worker could not start.", { cause });
  }
  await useWeights(
    (file) => line.call("read", file),
    (done) => watchers.forEach((watch) => watch(done)),
  );
  opening.isReady = true;
  return line;
}

function close(reason: string): void {
  office.line?.close(reason);
  office = {};
}

/** `watch` hears how the download goes, if there is one to wait for. */
export async function visit(client: object, watch: Watcher): Promise<Line> {
  if (office.line?.isClosed) office = {};
  clients.add(client);
  const visited = office;
  const ready = (visited.ready ??= open(visited));
  if (visited.isReady) return ready;
  watchers.add(watch);
  try {
    watch(0);
    return await ready;
  } catch (error) {
    if (office === visited) close("The coach could not be loaded.");
    throw error;
  } finally {
    watchers.delete(watch);
  }
}

export function leave(client: object): void {
  if (clients.delete(client) && clients.size === 0) close("The game has left the page.");
}
