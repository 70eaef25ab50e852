// Where WebKit, the engine of Safari and of every browser on an iPhone, deletes a site's data.

/** Only Apple's WebKit has `standalone`. Chrome names WebKit too, but on an iPhone it is CriOS. */
function isWebKit(): boolean {
  const { userAgent } = navigator;
  if ("standalone" in navigator) return true;
  return userAgent.includes("AppleWebKit") && !userAgent.includes("Chrome/");
}

export const isInstalled = (): boolean => matchMedia("(display-mode: standalone)").matches;

/** An iPad calls itself a Macintosh too. */
export const isMacSafari = (): boolean =>
  isWebKit() && navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints < 2;

/** After seven days of the browser's use with no tap or key on the site. */
export const forgetsAfterAWeek = (): boolean => isWebKit() && !isInstalled();

/** In another site's frame. Any other origin is taken for another site. */
export function forgetsOnClosing(): boolean {
  if (!isWebKit()) return false;
  try {
    return top?.origin !== origin;
  } catch {
    // Only another origin refuses to be read.
    return true;
  }
}
