/** Every caller shares one run of `work`. After a failure, the next caller tries again. */
// #__NO_SIDE_EFFECTS__
export function once(work: () => Promise<unknown>): () => Promise<unknown> {
  let running: Promise<unknown> | undefined;
  return () =>
    (running ??= work().catch((error: unknown) => {
      running = undefined;
      throw error;
    }));
}
