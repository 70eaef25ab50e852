/** The UTC date, as the element writes a daily game's: `"2026-12-25"`. */
export const today = (): string => new Date().toISOString().slice(0, 10);
