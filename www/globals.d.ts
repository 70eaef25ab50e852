/// <reference types="vite/client" />

/** The package's coach-weights.js: the weights in base64. */
declare module "#weights-text" {
  const text: string;
  export default text;
}

declare module "*?letters" {
  const text: string;
  export default text;
}

declare module "*?size" {
  const bytes: number;
  export default bytes;
}

/** Chromium's `beforeinstallprompt` event. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

interface Window {
  installOffer?: InstallOffer;
}
