/**
 * If the server answers and a script still fails, only a reload can help: a new release has replaced
 * its files, or the browser remembers the failure of a script that it imports. The game is saved.
 */
export async function reloadIfOnline(): Promise<void> {
  const { ok } = await fetch(location.href, { method: "HEAD", cache: "no-store" });
  if (ok) location.reload();
}
