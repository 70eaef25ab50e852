export const siteAddress = (): string => location.origin + location.pathname;

export const siteLink = (hash: string): string => `${siteAddress()}#${hash}`;
