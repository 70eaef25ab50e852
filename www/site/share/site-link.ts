/** About 95,000 moves. Browsers take longer links, but mail and chat programs cut them. */
export const LONGEST_LINK = 32_000;

/** The build's `SITE_URL`, if it had one: in a frame, the page's own address may be no place to send a friend. */
export const siteAddress = (): string =>
  document.querySelector<HTMLLinkElement>("link[rel=canonical]")?.href ??
  location.origin + location.pathname;

export const siteLink = (hash: string): string => `${siteAddress()}#${hash}`;
