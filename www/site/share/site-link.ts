export function siteLink(hash: string): string {
  return `${location.origin}${location.pathname}#${hash}`;
}
