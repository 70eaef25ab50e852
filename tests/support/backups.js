// Backups with many games, made by rewriting the ids and dates of one real entry.
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";

/** @param {number} value @returns {number[]} */
const leb128 = (value) =>
  value < 128 ? [value] : [(value % 128) + 128, ...leb128(Math.floor(value / 128))];

/** @param {number} count Finished 4×4 games, with ids from 1 and the oldest first. */
export function backupOf(count) {
  const fixture = readFileSync(new URL("../fixtures/backup-v1.txt", import.meta.url), "utf8");
  const [summary = "", record] = fixture.trim().split("\n").at(-1)?.split(".") ?? [];
  const bytes = Buffer.from(summary, "base64url").subarray(0, -4);
  let at = 4;
  const take = () => {
    const start = at;
    while ((bytes[at++] ?? 0) >= 128);
    return [...bytes.subarray(start, at)];
  };
  const [score = [], moves = [], , revision = []] = Array.from({ length: 6 }, take);
  const lines = Array.from({ length: count }, (_, index) => {
    const date = leb128(1.7e12 + index * 1000);
    const body = Buffer.from([
      ...bytes.subarray(0, 4),
      ...score,
      ...moves,
      ...leb128(index + 1),
      ...revision,
      ...date,
      ...date,
      ...bytes.subarray(at),
    ]);
    const checksum = Buffer.alloc(4);
    checksum.writeUInt32LE(crc32(body));
    return `${Buffer.concat([body, checksum]).toString("base64url")}.${record}`;
  });
  return [`2048-backup 1 ${count}`, ...lines].join("\n");
}
