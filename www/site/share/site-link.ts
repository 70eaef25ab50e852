/** About 95,000 moves. Browsers take longer links, but mail and chat programs cut them. */
export const LONGEST_LINK = 32_000;

export const siteAddress = (): string => location.origin + location.pathname;

export const siteLink = (hash: string): string => `${siteAddress()}#${hash}`;
