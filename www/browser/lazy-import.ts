/** The address in an `import()`'s error, if it is the named script's own and not one that it imports. */
function failedAddress(error: unknown, name: string): string | undefined {
  const [, address] = /imported module: (http\S+)/.exec(String(error)) ?? [];
  const file = address?.split("/").at(-1);
  return file?.startsWith(`${name}-`) || file === `${name}.js` ? address : undefined;
}

/**
 * Gives a function that loads a script once, and tries again when it is called after a failure.
 * `name` is the script's file name, without its ending.
 *
 * Firefox, and Chrome until lately, remember a failed `import()` for as long as the page is open.
 * They remember it by its address, so a later try adds a fragment to that.
 */
export function lazyImport<Module>(
  name: string,
  load: () => Promise<Module>,
): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  let failures = 0;

  function loadAfresh(error: unknown): Promise<Module> {
    const address = failures > 0 && failedAddress(error, name);
    if (!address) throw error;
    const afresh = `${address}#try-${failures}`;
    return import(/* @vite-ignore */ /* webpackIgnore: true */ afresh) as Promise<Module>;
  }

  function forget(error: unknown): never {
    failures++;
    loading = undefined;
    throw error;
  }

  return () => (loading ??= load().catch(loadAfresh).catch(forget));
}
