// The build that this worker belongs to, and where its files are.
declare const self: ServiceWorkerGlobalScope;

/** Each file's length and digest, by its path from the site's folder. */
type Digests = Partial<Record<string, string>>;

/** Filled in by scripts/vite/offline.js. */
declare const BUILD: { version: string; files: Digests; languages: Digests; coach: Digests };

/** `files` are cached from the start. */
export const { version, files, coach } = BUILD;

/** These are cached once they are used. */
export const optionalFiles = { ...BUILD.languages, ...coach };

export const SCOPE = self.registration.scope;
/** Not the folder's own address, which some hosts refuse. */
export const PAGE = "index.html";

/** Every release has named its cache so. The coach's cache is not one of these. */
export const CACHE_PREFIX = `game-2048 ${SCOPE} `;
export const CACHE = CACHE_PREFIX + version;
/** Made by www/coach/weights-file.ts, when the coach is first used. */
export const WEIGHTS_CACHE = `game-2048-coach ${SCOPE}assets/`;

/** An address's path from the site's folder, or "" if it is outside. */
export function pathOf(address: string | URL): string {
  const { origin, pathname } = new URL(address);
  const whole = origin + pathname;
  return whole.startsWith(SCOPE) ? whole.slice(SCOPE.length) || PAGE : "";
}

/** Only these have a hash of their content in their names. */
export const isAsset = (path: string): boolean => path.startsWith("assets/");
