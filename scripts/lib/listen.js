/** Where to listen: `--port N`, and `--host [ADDRESS]` to let a phone on the same network in. */
export function listenOptions() {
  const after = (/** @type {string} */ flag) => {
    const at = process.argv.indexOf(flag);
    const value = process.argv[at + 1];
    return at < 0 ? undefined : value === undefined || value.startsWith("--") || value;
  };
  return { port: Number(after("--port") ?? process.env.PORT ?? 8192), host: after("--host") };
}
