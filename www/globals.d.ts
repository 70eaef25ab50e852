/// <reference types="vite/client" />

declare module "*?base64" {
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
